import type { ChildProcess } from 'node:child_process'
import { once } from 'node:events'
import { closeSync, fstatSync, openSync, readSync, rmSync } from 'node:fs'
import { stripVTControlCharacters } from 'node:util'
import spawn from 'cross-spawn'
import { killLeftovers, killTree } from './kill.ts'

export interface Launch {
  argv: string[]
  cwd: string
  env: NodeJS.ProcessEnv
  /** The file to read as standard input. */
  stdin: string | undefined
  /** The start of the names of the files that catch the output. */
  logs: string
  /** In milliseconds. */
  timeout: number | undefined
  signal: AbortSignal
}

export interface Execution {
  status: number | null
  signal: NodeJS.Signals | null
  /** It had to be ended: it took too long or printed without end. Status and signal are then null. */
  timedOut: boolean
  stdout: string
  stderr: string
  milliseconds: number
}

const MOST_OUTPUT = 256 << 20
/** Of longer output, this many bytes from each end are judged. */
const KEPT_OUTPUT = 4 << 20
const WATCH_PERIOD = 100

/** Runs a process to its end, and leaves nothing of it running. Rejects if it cannot be started. */
export async function execute({ argv, cwd, env, stdin, logs, timeout, signal }: Launch): Promise<Execution> {
  // Files, since Node's pipes are sockets, which cannot be opened as /dev/stdin or /dev/stderr.
  const input = stdin === undefined ? undefined : openSync(stdin, 'r')
  const outputs = [openLog(`${logs}.out`), openLog(`${logs}.err`)] as const
  const [program = '', ...args] = argv
  const startedAt = performance.now()
  let timedOut = false
  let child: ChildProcess | undefined

  function kill(): void {
    // The id of a process that has ended may be another's by now.
    if (timedOut || child?.pid === undefined || (child.exitCode ?? child.signalCode) !== null) return
    timedOut = true
    killTree(child)
  }
  const deadline = timeout === undefined ? undefined : setTimeout(kill, timeout)
  const watch = setInterval(
    () => outputs.some((log) => fstatSync(log).size > MOST_OUTPUT) && kill(),
    WATCH_PERIOD,
  )
  signal.addEventListener('abort', kill)

  try {
    // In a session of its own, Ctrl-C does not reach it, and its whole family can be found.
    const detached = process.platform !== 'win32'
    child = spawn(program, args, { cwd, env, detached, stdio: [input ?? 'ignore', ...outputs] })
    const [status, endedBy] = await once(child, 'exit')
    const milliseconds = performance.now() - startedAt
    if (child.pid !== undefined) killLeftovers(child.pid)
    const ending = timedOut ? { status: null, signal: null } : { status, signal: endedBy }
    return { ...ending, timedOut, stdout: readLog(outputs[0]), stderr: readLog(outputs[1]), milliseconds }
  } finally {
    clearTimeout(deadline)
    clearInterval(watch)
    signal.removeEventListener('abort', kill)
    for (const descriptor of [input, ...outputs]) if (descriptor !== undefined) closeSync(descriptor)
  }
}

function openLog(path: string): number {
  rmSync(path, { force: true })
  // Windows gives an appending handle no right to write anywhere else, and some programs fail on that.
  return openSync(path, process.platform === 'win32' ? 'w+' : 'a+')
}

function readLog(descriptor: number): string {
  const { size } = fstatSync(descriptor)
  const read = (position: number, length: number): string => {
    const bytes = Buffer.allocUnsafe(length)
    return bytes.toString('utf8', 0, readSync(descriptor, bytes, 0, length, position))
  }
  const text =
    size <= 2 * KEPT_OUTPUT
      ? read(0, size)
      : `${read(0, KEPT_OUTPUT)}\n${read(size - KEPT_OUTPUT, KEPT_OUTPUT)}`
  return stripVTControlCharacters(text)
}
