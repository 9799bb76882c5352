// Node itself, taken before the mocks and fake timers that tests add later.
import process from 'node:process'
import timers from 'node:timers'

export const { setImmediate } = timers

export function builtin<Module>(name: string): Module {
  return quietly(() => process.getBuiltinModule(`node:${name}`)) as Module
}

/** The native layer under a core module. Every route to the module's functions ends there. */
export function binding<Binding>(name: string): Binding {
  const host = process as unknown as { binding(name: string): Binding }
  if (typeof host.binding !== 'function') throw new Error('this Node has no process.binding')
  return quietly(() => host.binding(name))
}

export function errorNumber(name: 'EACCES' | 'ECONNREFUSED' | 'ESRCH'): number {
  return binding<Record<`UV_${typeof name}`, number>>('uv')[`UV_${name}`]
}

/** Keeps warnings about deprecated and experimental modules from being blamed on the user. */
function quietly<T>(load: () => T): T {
  const { emitWarning } = process
  process.emitWarning = () => {}
  try {
    return load()
  } finally {
    process.emitWarning = emitWarning
  }
}
