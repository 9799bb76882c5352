import { type Assignment, ReplicaProcess } from './replica-process.ts'

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const

/** The replicas that are running. None outlives the user's run, however that ends. */
export class Fleet {
  readonly #script: string
  readonly #onInterrupt: () => void
  readonly #running = new Set<ReplicaProcess>()

  /** `onInterrupt` is the last chance to print something, and must be synchronous. */
  constructor(script: string, onInterrupt: () => void) {
    this.#script = script
    this.#onInterrupt = onInterrupt
  }

  start(assignment: Assignment): ReplicaProcess {
    const replica = new ReplicaProcess(this.#script, assignment)
    if (this.#running.size === 0) this.#listen('prependListener')
    this.#running.add(replica)
    return replica
  }

  async stop(replica: ReplicaProcess): Promise<void> {
    await replica.stop()
    this.#running.delete(replica)
    if (this.#running.size === 0) this.#listen('off')
  }

  killAll(): void {
    for (const replica of this.#running) replica.kill()
  }

  #listen(method: 'prependListener' | 'off'): void {
    const emitter: NodeJS.EventEmitter = process
    emitter[method]('exit', this.#onExit)
    for (const signal of SIGNALS) emitter[method](signal, this.#onSignal)
  }

  readonly #onExit = (): void => {
    this.#listen('off')
    this.killAll()
    for (const replica of this.#running) replica.cleanUp()
  }

  readonly #onSignal = (signal: NodeJS.Signals): void => {
    this.#onInterrupt()
    this.#onExit()
    // Listening took the place of Node's own reaction, which is to die of the signal.
    if (process.listenerCount(signal) === 0) process.kill(process.pid, signal)
  }
}
