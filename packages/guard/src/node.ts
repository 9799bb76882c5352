// Node itself, out of reach of a runner's sandbox and of the mocks and fake timers that tests add later.
import { runInThisContext } from 'node:vm'

export const realProcess: NodeJS.Process = runInThisContext('process')

export function builtin<Module>(name: string): Module {
  return quietly(() => realProcess.getBuiltinModule(`node:${name}`)) as Module
}

/** The native layer under a core module. Every route to the module's functions ends there. */
export function binding<Binding>(name: string): Binding {
  const host = realProcess as unknown as { binding(name: string): Binding }
  return quietly(() => host.binding(name))
}

/** Keeps warnings about deprecated and experimental modules from being blamed on the user. */
function quietly<T>(load: () => T): T {
  const { emitWarning } = realProcess
  realProcess.emitWarning = () => {}
  try {
    return load()
  } finally {
    realProcess.emitWarning = emitWarning
  }
}

export const { setImmediate } = builtin<typeof import('node:timers')>('timers')

export const errno = binding<Record<'UV_EACCES' | 'UV_ECONNREFUSED' | 'UV_ESRCH', number>>('uv')
