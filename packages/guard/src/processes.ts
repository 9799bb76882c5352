import { ChildProcess } from 'node:child_process'
import { type EventEmitter, errorMonitor } from 'node:events'
import { basename } from 'node:path'
import { Worker } from 'node:worker_threads'
import type { Gate } from './gate.ts'
import { binding, errno, realProcess } from './node.ts'

interface SpawnOptions {
  file: string
  args?: string[]
}

type Child = EventEmitter & { _handle: { kill(): number } }

export function guardProcesses(gate: Gate): void {
  // `spawn`, `exec`, `execFile`, `fork` and `cluster.fork` all end here.
  gate.intercept(ChildProcess.prototype, 'spawn', (proceed, [options]: [SpawnOptions], child: Child) => {
    const { message } = gate.block(starting(options))
    child.once(errorMonitor, (error: Error) => Object.assign(error, { message, path: options.file }))
    // A child that never started has no process id, and killing it would signal our whole process group.
    child._handle.kill = () => errno.UV_ESRCH
    // A folder cannot be run, so Node gives the child the streams and events of any failed start.
    return proceed({ ...options, file: '/' })
  })
  gate.intercept(binding<object>('spawn_sync'), 'spawn', (_, [options]: [SpawnOptions]) =>
    failedSpawn(gate.block(starting(options))),
  )
  gate.intercept(realProcess, 'execve', (_, [file]: [string]) => {
    throw gate.block(starting({ file }))
  })
  // Copies of `process.kill`, such as Jest's, call this on the real `process`.
  gate.intercept(realProcess, '_kill', (proceed, [pid, signal]: [number, number]) => {
    // Signal 0 only asks whether the process exists.
    if (signal === 0 || Number(pid) === realProcess.pid) return proceed(pid, signal)
    throw gate.block(`signalling process ${pid}`)
  })
  gate.forbid(realProcess, '_debugProcess', 'signalling a process')
  guardWorkers(gate)
}

function starting({ file, args = [] }: SpawnOptions): string {
  const shellCommand = args[1] === '-c' && file.endsWith('sh') ? args[2] : undefined
  const program = shellCommand?.match(/"[^"]+"|'[^']+'|\S+/)?.[0].replace(/["']/g, '')
  return `starting ${basename(program ?? file)}`
}

/** Node reads a number from `error` and assigns an error of its own making, for which ours stands in. */
function failedSpawn(refusal: Error): object {
  let error: number | Error = errno.UV_EACCES
  return {
    pid: 0,
    status: null,
    signal: null,
    output: null,
    get error(): number | Error {
      return error
    },
    set error(_) {
      error = refusal
    },
  }
}

/** A new thread would be unguarded. Hooking `super()` also catches references to the class taken earlier. */
function guardWorkers(gate: Gate): void {
  const guardedBase = new Proxy(Object.getPrototypeOf(Worker), {
    construct(base, args, newTarget): object {
      if (!gate.isExempt) throw gate.block('starting a worker thread')
      return Reflect.construct(base, args, newTarget)
    },
  })
  Object.setPrototypeOf(Worker, guardedBase)
}
