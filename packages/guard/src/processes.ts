import { ChildProcess } from 'node:child_process'
import { type EventEmitter, errorMonitor } from 'node:events'
import { basename } from 'node:path'
import process from 'node:process'
import type { Writable } from 'node:stream'
import { isMainThread } from 'node:worker_threads'
import { nativePath } from '@boildown/paths'
import { isWithin, withPreload } from '@boildown/protocol'
import type { Interceptor } from './interceptor.ts'
import { binding, errorNumber } from './node.ts'

interface SpawnOptions {
  file: string
  args?: string[]
  envPairs?: string[]
}

type Child = EventEmitter & { stdin?: Writable | null; _handle: { kill(): number } }

/** `write: true` in esbuild's protocol: the key with its length, the tag of a boolean, and the value. */
const ESBUILD_WRITES = '\x05\0\0\0write\x01\x01'

export function guardProcesses(interceptor: Interceptor, preload: string, scriptFolders: Set<string>): void {
  // `spawn`, `exec`, `execFile`, `fork` and `cluster.fork` all end here.
  interceptor.intercept(
    ChildProcess.prototype,
    'spawn',
    (proceed, [options]: [SpawnOptions], child: Child) => {
      const { file, args = [] } = options
      if (file === process.execPath && isWithin(scriptFolders, nativePath(args.at(-1) ?? ''))) {
        return proceed(preloading(options, preload))
      }
      if (/^esbuild(\.exe)?$/.test(basename(file)) && args[1]?.startsWith('--service=')) {
        const status = proceed(options)
        if (child.stdin) guardEsbuild(interceptor, child.stdin)
        return status
      }
      const { message } = interceptor.block(starting(options))
      child.once(errorMonitor, (error: Error) => Object.assign(error, { message, path: options.file }))
      // A child that never started has no process id, and killing it would signal our whole process group.
      child._handle.kill = () => errorNumber('ESRCH')
      // A folder cannot be run, so Node gives the child the streams and events of any failed start.
      return proceed({ ...options, file: '/' })
    },
  )
  interceptor.intercept(binding<object>('spawn_sync'), 'spawn', (_, [options]: [SpawnOptions]) =>
    failedSpawn(interceptor.block(starting(options))),
  )
  // Node added it in 22.15.
  if ('execve' in process) {
    interceptor.intercept(process, 'execve', (_, [file]: [string]) => {
      throw interceptor.block(starting({ file }))
    })
  }
  // Copies of `process.kill`, such as Jest's, call this on the real `process`.
  interceptor.intercept(process, '_kill', (proceed, [pid, signal]: [number, number]) => {
    // Signal 0 only asks whether the process exists.
    if (signal === 0 || Number(pid) === process.pid) return proceed(pid, signal)
    throw interceptor.block(`signalling process ${pid}`)
  })
  if (isMainThread) interceptor.forbid(process, '_debugProcess', 'signalling a process')
}

function preloading({ envPairs = [], ...options }: SpawnOptions, preload: string): SpawnOptions {
  const name = 'NODE_OPTIONS='
  const others = envPairs.filter((pair) => !pair.startsWith(name))
  const own = envPairs.find((pair) => pair.startsWith(name))?.slice(name.length)
  return { ...options, envPairs: [...others, name + withPreload(own, preload)] }
}

/** Vite and other toolchains need esbuild's service. It writes files only when a request asks it to. */
function guardEsbuild(interceptor: Interceptor, requests: Writable): void {
  interceptor.intercept(requests, 'write', (proceed, args: [Uint8Array]) => {
    if (Buffer.from(args[0]).includes(ESBUILD_WRITES))
      throw interceptor.block('writing a bundle with esbuild')
    return proceed(...args)
  })
}

function starting({ file, args = [] }: SpawnOptions): string {
  const isSh = args[1] === '-c' && file.endsWith('sh')
  // Node runs `cmd.exe /d /s /c "command"`.
  const shellCommand = isSh ? args[2] : args[3] === '/c' ? args[4]?.slice(1, -1) : undefined
  const program = shellCommand?.match(/"[^"]+"|'[^']+'|\S+/)?.[0].replace(/["']/g, '')
  return `starting ${basename(program ?? file)}`
}

/** Node reads a number from `error` and assigns an error of its own making, for which ours stands in. */
function failedSpawn(refusal: Error): object {
  let error: number | Error = errorNumber('EACCES')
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
