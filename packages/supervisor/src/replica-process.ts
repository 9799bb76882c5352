import { type ChildProcess, spawn, spawnSync } from 'node:child_process'
import { copyFileSync, existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { createServer, type Server } from 'node:net'
import { dirname, join } from 'node:path'
import { serialize } from 'node:v8'
import {
  attempt,
  type Blocked,
  Channel,
  type GuardSettings,
  JOB_VARIABLE,
  type Job,
  Journal,
  type ReplicaFiles,
  type Request,
  replicaFiles,
  withPreload,
} from '@boildown/protocol'
import { within } from './within.ts'

/** A job without the paths that each process gets for itself. */
export interface Assignment extends Omit<Job, 'socket' | 'folder'> {
  /** Folders that the guard lets it change. */
  writable: string[]
}

/** How long `afterAll` and an environment's teardown may take. Under the guard, all that they could undo is removed anyway. */
const TEARDOWN_MS = { allow: 5000, block: 2000 }
const isWindows = process.platform === 'win32'

/** One child process that runs the user's runner, with the workers that it starts. */
export class ReplicaProcess {
  readonly #folder: string
  readonly #files: ReplicaFiles
  readonly #isGuarded: boolean
  readonly #server: Server
  readonly #child: ChildProcess
  readonly #connected: Promise<Channel>
  readonly #exited: Promise<'ended'>
  #channel: Channel | undefined
  #blocked: Blocked[] = []
  #errorOutput = ''
  #isHung = false
  #isKilled = false

  /** The guard's script lies beside `script`. */
  constructor(script: string, assignment: Assignment, folder: string) {
    this.#folder = folder
    this.#files = replicaFiles(folder)
    this.#isGuarded = assignment.options.sideEffects === 'block'
    const socket = isWindows ? join('\\\\?\\pipe', folder) : join(folder, 's')
    writeFileSync(this.#files.job, serialize({ ...assignment, socket, folder } satisfies Job))
    // An empty NODE_V8_COVERAGE keeps the replica out of the user's coverage.
    const env = { ...process.env, [JOB_VARIABLE]: this.#files.job, NODE_V8_COVERAGE: '' }
    const guard = this.#isGuarded && prepareGuard(join(dirname(script), 'guard.cjs'), assignment, this.#files)
    const flags = process.execArgv.filter((flag) => !/^--(inspect|debug|(cpu-|heap-)?prof)/.test(flag))
    this.#child = spawn(process.execPath, [...flags, script], {
      env: { ...env, ...guard },
      stdio: ['ignore', 'ignore', 'pipe'],
      // A process group of its own, to end it with its workers.
      detached: !isWindows,
      windowsHide: true,
    })
    this.#server = createServer().listen(socket)
    this.#connected = new Promise((resolve) =>
      this.#server.on('connection', (connection) => resolve(new Channel(connection))),
    )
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
    return this.#errorOutput.match(/^\s*\w*Error\b.*:.*$/m)?.[0].trim()
  }

  /** What its guard has blocked outside the red tests. */
  blocked(): Blocked[] {
    const lines = attempt(() => readFileSync(this.#files.blocked, 'utf8').split('\n'))
    if (lines) this.#blocked = lines.flatMap((line) => attempt((): Blocked => JSON.parse(line)) ?? [])
    return this.#blocked
  }

  async next(milliseconds: number): Promise<Request | 'late' | 'ended'> {
    const request = await within(milliseconds, this.#receive())
    this.#isHung = request === 'late'
    return request
  }

  reply(message?: unknown): void {
    this.#channel?.send(message)
  }

  /** Hangs up, which tells it to skip its other tests, and kills it once it has had its time for teardown. */
  async stop(timeLeft: number): Promise<void> {
    void this.#connected.then((channel) => channel.close())
    const isWorthWaiting = this.#channel !== undefined && !this.#isHung
    const guarded = isWorthWaiting ? Math.min(TEARDOWN_MS.block, timeLeft) : 0
    await within(this.#isGuarded ? guarded : TEARDOWN_MS.allow, this.#exited)
    this.kill()
    await this.#exited
    this.cleanUp()
  }

  kill(): void {
    const { pid } = this.#child
    if (this.#isKilled || pid === undefined) return
    this.#isKilled = true
    // The group may have ended by itself.
    attempt(() =>
      isWindows ? spawnSync('taskkill', ['/pid', String(pid), '/t', '/f']) : process.kill(-pid, 'SIGKILL'),
    )
  }

  /** Removes its own folder, and the files that its tests made. */
  cleanUp(): void {
    this.#channel?.close()
    this.#server.close()
    this.#child.stderr?.destroy()
    this.blocked()
    if (existsSync(this.#files.journal)) new Journal(this.#files.journal).removeAll()
    rmSync(this.#folder, { recursive: true, force: true })
  }

  async #receive(): Promise<Request | 'ended'> {
    const channel = this.#channel ?? (await Promise.race([this.#connected, this.#exited]))
    if (channel === 'ended') return channel
    this.#channel = channel
    return channel.receive<Request>().catch(() => 'ended' as const)
  }
}

/** Returns the variable that loads it. It is copied, because under Yarn's PnP only a later preload can read a package. */
function prepareGuard(
  script: string,
  { root, writable, options }: Assignment,
  files: ReplicaFiles,
): NodeJS.ProcessEnv {
  const settings: GuardSettings = { root, writable, trustedAddons: options.trustedAddons ?? [] }
  copyFileSync(script, files.guard)
  writeFileSync(files.guardSettings, JSON.stringify(settings))
  writeFileSync(files.canary, '')
  mkdirSync(files.copies)
  return { NODE_OPTIONS: withPreload(process.env.NODE_OPTIONS, files.guard) }
}
