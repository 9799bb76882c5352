import { type ChildProcess, spawn, spawnSync } from 'node:child_process'
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { createServer, type Server } from 'node:net'
import { tmpdir } from 'node:os'
import { basename, join } from 'node:path'
import { Channel, JOB_VARIABLE, type Job, type Request, removeScratch } from '@boildown/protocol'
import { clock } from '@boildown/report'

/** A job, less what each process gets for itself. */
export type Assignment = Omit<Job, 'socket' | 'journal'>

const LONGEST_TIMER = 2 ** 31 - 1
const isWindows = process.platform === 'win32'

/** One child process that runs the user's runner, with the workers that it starts. */
export class ReplicaProcess {
  readonly #folder = mkdtempSync(join(tmpdir(), 'boildown-'))
  readonly #journal = join(this.#folder, 'journal')
  readonly #server: Server
  readonly #child: ChildProcess
  readonly #connected: Promise<Channel>
  readonly #exited: Promise<'ended'>
  #channel: Channel | undefined
  #errorOutput = ''
  #isKilled = false

  constructor(script: string, assignment: Assignment) {
    const socket = isWindows ? `\\\\.\\pipe\\${basename(this.#folder)}` : join(this.#folder, 's')
    const job: Job = { ...assignment, socket, journal: this.#journal }
    const jobFile = join(this.#folder, 'job.json')
    writeFileSync(jobFile, JSON.stringify(job))
    this.#server = createServer().listen(socket)
    this.#connected = new Promise((resolve) =>
      this.#server.on('connection', (connection) =>
        resolve(new Channel(connection.on('error', () => undefined))),
      ),
    )
    const flags = process.execArgv.filter((flag) => !/^--(inspect|debug|(cpu-|heap-)?prof)/.test(flag))
    this.#child = spawn(process.execPath, [...flags, script], {
      // An empty NODE_V8_COVERAGE keeps the replica out of the user's coverage.
      env: { ...process.env, [JOB_VARIABLE]: jobFile, NODE_V8_COVERAGE: '' },
      stdio: ['ignore', 'ignore', 'pipe'],
      // A process group of its own, to end it with its workers.
      detached: !isWindows,
      windowsHide: true,
    })
    this.#child.stderr?.on('data', (chunk) => {
      this.#errorOutput = (this.#errorOutput + chunk).slice(-4000)
    })
    this.#exited = new Promise((resolve) => {
      const end = (): void => resolve('ended')
      this.#child.on('exit', end).on('error', end)
      this.#server.on('error', end)
    })
    // A worker that outlives it would keep the connection open.
    this.#child.on('exit', () => this.kill())
  }

  /** The error that it died of, if it printed one. */
  get lastError(): string | undefined {
    return this.#errorOutput.match(/^.*Error\b.*:.*$/m)?.[0].trim()
  }

  async next(milliseconds: number): Promise<Request | 'hung' | 'ended'> {
    let timer: NodeJS.Timeout | undefined
    const hung = new Promise<'hung'>((resolve) => {
      timer = clock.setTimeout(resolve, Math.min(Math.max(milliseconds, 0), LONGEST_TIMER), 'hung')
    })
    try {
      return await Promise.race([this.#receive(), hung])
    } finally {
      clock.clearTimeout(timer)
    }
  }

  reply(message?: unknown): void {
    this.#channel?.send(message)
  }

  /** Ends it at once. This is all that can be done while the user's process is exiting. */
  kill(): void {
    const { pid } = this.#child
    if (this.#isKilled || pid === undefined) return
    this.#isKilled = true
    try {
      if (isWindows) spawnSync('taskkill', ['/pid', String(pid), '/t', '/f'])
      else process.kill(-pid, 'SIGKILL')
    } catch {
      // The group has ended by itself.
    }
  }

  /** Removes its own folder, and the files that its tests made. */
  cleanUp(): void {
    this.#channel?.close()
    this.#server.close()
    this.#child.stderr?.destroy()
    removeScratch(this.#journal)
    rmSync(this.#folder, { recursive: true, force: true })
  }

  async stop(): Promise<void> {
    this.kill()
    await this.#exited
    this.cleanUp()
  }

  async #receive(): Promise<Request | 'ended'> {
    const channel = this.#channel ?? (await Promise.race([this.#connected, this.#exited]))
    if (channel === 'ended') return channel
    this.#channel = channel
    return channel.receive<Request>().catch(() => 'ended' as const)
  }
}
