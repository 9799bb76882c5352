import type { Task } from '@boildown/protocol'
import type { RunFolder } from '../system/run-folder.ts'
import { type LaunchPlan, ReplicaProcess } from './replica-process.ts'

/** The replicas that are running. One whose task has ended takes the next task on the same sources. */
export class ReplicaPool {
  readonly #script: string
  readonly #folder: RunFolder
  readonly #running = new Set<ReplicaProcess>()
  readonly #idle = new Set<ReplicaProcess>()
  #started = 0

  constructor(script: string, folder: RunFolder) {
    this.#script = script
    this.#folder = folder
  }

  /** Between two calls of `stopIdle`, plans may differ only in their sources. */
  assign(plan: LaunchPlan, task: Task): ReplicaProcess {
    const replica =
      [...this.#idle].find((each) => each.plan.sources === plan.sources) ??
      new ReplicaProcess(this.#script, plan, this.#folder.subfolder(String(this.#started++)))
    this.#idle.delete(replica)
    this.#running.add(replica)
    replica.begin(task)
    return replica
  }

  async release(replica: ReplicaProcess, timeLeft: number): Promise<void> {
    if (await replica.endTask(timeLeft)) this.#idle.add(replica)
    else await this.#stop(replica, timeLeft)
  }

  async stopIdle(timeLeft: number): Promise<void> {
    await Promise.all([...this.#idle].map((replica) => this.#stop(replica, timeLeft)))
  }

  /** Ends them at once. This is all that can be done while the user's process is exiting. */
  killAll(): void {
    for (const replica of this.#running) replica.kill()
    for (const replica of this.#running) replica.cleanUp()
  }

  async #stop(replica: ReplicaProcess, timeLeft: number): Promise<void> {
    await replica.stop(timeLeft, this.#idle.delete(replica))
    this.#running.delete(replica)
  }
}
