import { type Assignment, ReplicaProcess } from './replica-process.ts'
import type { RunFolder } from './run-folder.ts'

/** The replicas that are running. */
export class Fleet {
  readonly #script: string
  readonly #folder: RunFolder
  readonly #running = new Set<ReplicaProcess>()
  #started = 0

  constructor(script: string, folder: RunFolder) {
    this.#script = script
    this.#folder = folder
  }

  start(assignment: Assignment): ReplicaProcess {
    const replica = new ReplicaProcess(
      this.#script,
      assignment,
      this.#folder.subfolder(String(this.#started++)),
    )
    this.#running.add(replica)
    return replica
  }

  async stop(replica: ReplicaProcess, timeLeft: number): Promise<void> {
    await replica.stop(timeLeft)
    this.#running.delete(replica)
  }

  /** Ends them at once. This is all that can be done while the user's process is exiting. */
  killAll(): void {
    for (const replica of this.#running) replica.kill()
    for (const replica of this.#running) replica.cleanUp()
  }
}
