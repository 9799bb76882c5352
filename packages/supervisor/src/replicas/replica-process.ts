import { type ChildProcess, spawn, spawnSync } from 'node:child_process'
import { copyFileSync, existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { createServer, type Server } from 'node:net'
import { dirname, join, resolve } from 'node:path'
import { serialize } from 'node:v8'
import { debug } from '@boildown/debug'
import {
  attempt,
  type Blocked,
  Channel,
  type GuardSettings,
  Journal,
  LAUNCH_VARIABLE,
  type Launch,
  type Notice,
  type ReplicaFiles,
  type Request,
  readLoaded,
  replicaFiles,
  type Task,
  type TaskEnd,
  withPreload,
} from '@boildown/protocol'
import { within } from '../system/within.ts'

/** A `Launch` without the paths that each process gets for itself. */
export interface LaunchPlan extends Omit<Launch, 'socket' | 'folder'> {
  /** Folders that the guard lets it change. */
  writable: string[]
}

/** How long `afterAll` and an environment's teardown may take. Under the guard, all that they could undo is removed anyway. */
const TEARDOWN_MS = { allow: 5000, block: 2000 }
const isWindows = process.platform === 'win32'

/** The connections of one task: the agent's, once the file's set-up has got that far. */
interface RunningTask {
  connect(agent: Channel): void
  connected: Promise<Channel>
  ended: Promise<TaskEnd | 'ended'>
  agent?: Channel
}

/** One child process that runs the user's runner, with the workers that it starts. */
export class ReplicaProcess {
  readonly plan: LaunchPlan
  /** It has had an earlier task, whose remains may be what ends it. */
  isReused = false
  readonly #folder: string
  readonly #files: ReplicaFiles
  readonly #server: Server
  readonly #child: ChildProcess
  /** The first connection, from the main process. It carries the tasks. */
  readonly #main: Promise<Channel>
  readonly #exited: Promise<'ended'>
  #running: RunningTask | undefined
  #blocked: Blocked[] = []
  #errorOutput = ''
  #isHung = false
  #isKilled = false

  /** The guard's script lies beside `script`. */
  constructor(script: string, plan: LaunchPlan, folder: string) {
    this.plan = plan
    this.#folder = folder
    this.#files = replicaFiles(folder)
    const socket = isWindows ? join('\\\\?\\pipe', folder) : join(folder, 's')
    writeFileSync(this.#files.launch, serialize({ ...plan, socket, folder } satisfies Launch))
    // An empty NODE_V8_COVERAGE keeps the replica out of the user's coverage.
    const env = { ...process.env, [LAUNCH_VARIABLE]: this.#files.launch, NODE_V8_COVERAGE: '' }
    const guard = this.#isGuarded && prepareGuard(join(dirname(script), 'guard.cjs'), plan, this.#files)
    const flags = process.execArgv.filter((flag) => !/^--(inspect|debug|(cpu-|heap-)?prof)/.test(flag))
    this.#child = spawn(process.execPath, [...flags, script], {
      env: { ...env, ...guard },
      stdio: ['ignore', 'ignore', 'pipe'],
      // A process group of its own, to end it with its workers.
      detached: !isWindows,
      windowsHide: true,
    })
    this.#server = createServer().listen(socket)
    this.#main = new Promise((resolve) =>
      this.#server.once('connection', (first) => {
        this.#server.on('connection', (agent) => this.#running?.connect(new Channel(agent)))
        resolve(new Channel(first))
      }),
    )
    this.#child.stderr?.on('data', (chunk) => {
      debug('output', `${this.#child.pid}: ${chunk}`)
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

  /** The error that its task ended with, or that it died of. */
  get lastError(): string | undefined {
    return this.#errorOutput.match(/^\s*\w*Error\b.*:.*$/m)?.[0].trim()
  }

  /** What its guard has blocked outside the red tests. */
  blocked(): Blocked[] {
    const lines = attempt(() => readFileSync(this.#files.blocked, 'utf8').split('\n'))
    if (lines) this.#blocked = lines.flatMap((line) => attempt((): Blocked => JSON.parse(line)) ?? [])
    return this.#blocked
  }

  /** The project's modules that it has loaded. */
  loadedFiles(): string[] {
    return readLoaded(this.#folder).map(([file]) => resolve(this.plan.root, file))
  }

  begin(task: Task): void {
    this.isReused = this.#running !== undefined
    this.#errorOutput = ''
    const ended = this.#main.then(async (main) => {
      main.send(task)
      const end = await main.receive<TaskEnd>()
      this.#errorOutput = end.error ?? this.#errorOutput
      return end
    })
    let connect: RunningTask['connect'] = () => undefined
    const connected = new Promise<Channel>((resolve) => {
      connect = (agent) => {
        agent.send(task)
        resolve(agent)
      }
    })
    // A connection that breaks means that the process is ending.
    this.#running = {
      connect,
      connected,
      ended: Promise.race([ended.catch(() => this.#exited), this.#exited]),
    }
  }

  /** The agent's next request. `ended` is the end of the task, or of the process. */
  async next(milliseconds: number): Promise<Request | Notice | 'late' | 'ended'> {
    const request = await within(milliseconds, this.#receive())
    this.#isHung = request === 'late'
    return request
  }

  reply(message?: unknown): void {
    this.#running?.agent?.send(message)
  }

  /** Hangs up on the agent, and gives the file time for its teardown. True if it can take another task. */
  async endTask(timeLeft: number): Promise<boolean> {
    const { connected, ended, agent } = this.#running ?? {}
    void connected?.then((channel) => channel.close())
    const isWorthWaiting = agent !== undefined && !this.#isHung
    const end = ended && (await within(this.#teardownMs(isWorthWaiting ? timeLeft : 0), ended))
    return typeof end === 'object'
  }

  /** One whose task has ended first gets time to close its runner. */
  async stop(timeLeft: number, isIdle: boolean): Promise<void> {
    void this.#main.then((main) => main.close())
    if (isIdle) await within(this.#teardownMs(timeLeft), this.#exited)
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
    this.#running?.agent?.close()
    this.#server.close()
    this.#child.stderr?.destroy()
    for (const entry of this.blocked()) debug('blocked', JSON.stringify(entry))
    if (existsSync(this.#files.journal)) new Journal(this.#files.journal).removeAll()
    rmSync(this.#folder, { recursive: true, force: true })
  }

  get #isGuarded(): boolean {
    return this.plan.options.sideEffects === 'block'
  }

  #teardownMs(timeLeft: number): number {
    return this.#isGuarded ? Math.min(TEARDOWN_MS.block, timeLeft) : TEARDOWN_MS.allow
  }

  async #receive(): Promise<Request | Notice | 'ended'> {
    const running = this.#running
    const agent = running && (running.agent ?? (await Promise.race([running.connected, running.ended])))
    if (!running || !(agent instanceof Channel)) return 'ended'
    running.agent = agent
    return agent.receive<Request | Notice>().catch(() => 'ended' as const)
  }
}

/** Returns the variable that loads it. It is copied, because under Yarn's PnP only a later preload can read a package. */
function prepareGuard(
  script: string,
  { root, writable, options }: LaunchPlan,
  files: ReplicaFiles,
): NodeJS.ProcessEnv {
  const settings: GuardSettings = { root, writable, trustedAddons: options.trustedAddons ?? [] }
  copyFileSync(script, files.guard)
  writeFileSync(files.guardSettings, JSON.stringify(settings))
  writeFileSync(files.canary, '')
  mkdirSync(files.copies)
  return { NODE_OPTIONS: withPreload(process.env.NODE_OPTIONS, files.guard) }
}
