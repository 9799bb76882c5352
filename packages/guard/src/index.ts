import { guardDns } from './dns.ts'
import { guardFiles } from './files.ts'
import { Gate, type Guard } from './gate.ts'
import { guardNativeWriters } from './native-writers.ts'
import { binding, builtin } from './node.ts'
import { guardProcesses } from './processes.ts'
import { Scratch, type ScratchOptions } from './scratch.ts'
import { guardSockets } from './sockets.ts'

export type { Guard }

const INSTALLED = Symbol.for('boildown.guard')

/** Blocks side effects in this thread for good. A second call returns the first one's guard. */
export function installGuard(options: ScratchOptions): Guard {
  // Every vm context and every copy of this module in a thread sees the same binding.
  const shared = binding<{ [INSTALLED]?: Guard }>('fs')
  shared[INSTALLED] ??= install(options)
  return shared[INSTALLED]
}

function install(options: ScratchOptions): Guard {
  const gate = new Gate()
  const scratch = new Scratch(gate, options)
  guardFiles(gate, scratch)
  guardNativeWriters(gate, scratch)
  guardProcesses(gate)
  guardSockets(gate, scratch)
  guardDns(gate)
  builtin<typeof import('node:module')>('module').syncBuiltinESMExports()
  return gate
}
