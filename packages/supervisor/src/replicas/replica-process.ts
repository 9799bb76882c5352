import { type ChildProcess, spawn } from 'node:child_process'
import { copyFileSync, existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { createServer, type Server } from 'node:net'
import { tmpdir } from 'node:os'
import { dirname, join, resolve } from 'node:path'
import { serialize } from 'node:v8'
import { debug } from '@boildown/debug'
import { digest } from '@boildown/formats'
import {
  type Assignment,
  asOnDisk,
  attempt,
  type Blocked,
  Channel,
  type GuardSettings,
  isWithin,
  Journal,
  LAUNCH_VARIABLE,
  type Launch,
  type Memory,
  type Notice,
  type Parking,
  type ReplicaFiles,
  type Request,
  readLoaded,
  realpathSync,
  replicaFiles,
  type Sources,
  type Task,
  type TaskEnd,
  withPreload,
} from '@boildown/protocol'
import { killGroup } from '../system/kill-group.ts'
import { within } from '../system/within.ts'

/** A `Launch` without the paths that each process gets for itself. */
export interface LaunchPlan extends Omit<Launch, 'socket' | 'folder'> {
  /** Folders that the guard lets it change. */
  writable: string[]
}

/** How long `afterAll` and an environment's teardown may take. Under the guard, all that they could undo is removed anyway. */
const TEARDOWN_MS = { allow: 5000, block: 2000 }
/** Jest keeps some memory from each file that it runs. */
const MOST_TASKS = 30
const NEVER = new Promise<never>(() => undefined)
const isWindows = process.platform === 'win32'

/** The connections of one task: the agent's, once the file's set-up has got that far. */
interface RunningTask {
  connected: Promise<Channel>
  ended: Promise<TaskEnd | 'ended'>
  agent?: Channel
  /** How many the agent has sent. */
  messages: number
}

interface WaitingAgent {
  channel: Channel
  memory: Memory
}

/** One child process that runs the user's runner, with the workers that it starts. */
export class ReplicaProcess {
  readonly plan: LaunchPlan
  /** It has had an earlier task, or has waited for one, so its end may have nothing to do with this one. */
  isReused = false
  /** Those of its tasks. */
  sources: Sources | undefined
  readonly #folder: string
  readonly #files: ReplicaFiles
  readonly #server: Server
  readonly #child: ChildProcess
  /** The first connection, from the main process. It carries the tasks. */
  readonly #main: Promise<Channel>
  readonly #exited: Promise<'ended'>
  #running: RunningTask | undefined
  #parked: Promise<WaitingAgent> | undefined
  #onAgent: (channel: Channel) => void = () => undefined
  #tasks = 0
  #mayStay = false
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
        this.#server.on('connection', (agent) => this.#onAgent(new Channel(agent)))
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
    return readLoaded(this.#folder).map(([file]) => asOnDisk(resolve(this.plan.root, file)))
  }

  /** Starts on a file, and waits before any of its code is loaded. Gives the bytes that its processes then hold. */
  async park(testFile: string): Promise<number> {
    this.#parked = this.#nextAgent()
    const main = await this.#main
    main.send({ parkAt: testFile } satisfies Parking)
    const answer = main.receive<Memory>()
    const memories = [await answer, (await this.#parked).memory]
    return [...new Map(memories.map(({ pid, bytes }) => [pid, bytes])).values()].reduce((a, b) => a + b)
  }

  /** Whether the modules that it has loaded while parked are still the ones to use. */
  isFreshFor({ sources = {}, covered, earlierFiles = [] }: Task): boolean {
    if (covered || earlierFiles.length > 0) return false
    return readLoaded(this.#folder).every(([name, hash]) => {
      const file = asOnDisk(resolve(this.plan.root, name))
      return !sources[file] && (attempt(() => digest(readFileSync(file, 'utf8'))) ?? hash) === hash
    })
  }

  begin(assignment: Assignment): void {
    const { transformed: _, ...task } = assignment
    const agent = this.#parked ?? this.#nextAgent()
    this.isReused = this.#running !== undefined || this.#parked !== undefined
    this.sources = task.sources
    this.#parked = undefined
    this.#errorOutput = ''
    debug('task', `${task.role} ${task.testFile}, in ${this.isReused ? 'a running' : 'a new'} replica`)
    const accepted = this.#main.then(async (main) => {
      main.send(assignment)
      await main.receive<Memory>()
      return main
    })
    const ended = accepted.then(async (main) => {
      const end = await main.receive<TaskEnd>()
      this.#errorOutput = end.error ?? this.#errorOutput
      this.#mayStay = end.mayStay && ++this.#tasks < MOST_TASKS
      return end
    })
    const connected = Promise.all([agent, accepted]).then(([{ channel }]) => {
      channel.send(task)
      return channel
    })
    // A connection that breaks means that the process is ending.
    this.#running = {
      connected: connected.catch(() => NEVER),
      ended: Promise.race([ended.catch(() => this.#exited), this.#exited]),
      messages: 0,
    }
  }

  /** Whether the user's other tests would not notice it: it holds no port, and no file outside the temporary folder. */
  get mayStay(): boolean {
    const { journal } = this.#files
    if (!this.#mayStay || !existsSync(journal)) return false
    const temporary = new Set([realpathSync(tmpdir())])
    return new Journal(journal).remains().every((path) => isWithin(temporary, path))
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
    const { connected, ended, agent, messages } = this.#running ?? {}
    debug('task', `ended, after ${messages} messages`)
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
    if (this.#isKilled) return
    this.#isKilled = true
    killGroup(this.#child)
  }

  /** Removes its own folder, and the files that its tests made. */
  cleanUp(): void {
    this.#running?.agent?.close()
    void this.#parked?.then(({ channel }) => channel.close())
    this.#server.close()
    this.#child.stderr?.destroy()
    for (const entry of this.blocked()) debug('blocked', JSON.stringify(entry))
    if (existsSync(this.#files.journal)) new Journal(this.#files.journal).removeAll()
    // On Windows a worker that is still ending holds its files. They then go with the run's folder.
    attempt(() => rmSync(this.#folder, { recursive: true, force: true }))
  }

  get #isGuarded(): boolean {
    return this.plan.options.sideEffects === 'block'
  }

  #teardownMs(timeLeft: number): number {
    return this.#isGuarded ? Math.min(TEARDOWN_MS.block, timeLeft) : TEARDOWN_MS.allow
  }

  #nextAgent(): Promise<WaitingAgent> {
    return new Promise((resolve) => {
      this.#onAgent = (channel) =>
        channel.receive<Memory>().then(
          (memory) => resolve({ channel, memory }),
          () => undefined,
        )
    })
  }

  async #receive(): Promise<Request | Notice | 'ended'> {
    const running = this.#running
    const agent = running && (running.agent ?? (await Promise.race([running.connected, running.ended])))
    if (!running || !(agent instanceof Channel)) return 'ended'
    running.agent = agent
    running.messages++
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
