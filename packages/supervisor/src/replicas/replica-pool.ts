import { isDeepStrictEqual } from 'node:util'
import type { Assignment } from '@boildown/protocol'
import type { RunFolder } from '../system/run-folder.ts'
import { type LaunchPlan, ReplicaProcess } from './replica-process.ts'
import type { Spares } from './spares.ts'

/** The replicas of one run. One whose task has ended takes the next task with the same plan. */
export class ReplicaPool {
  /** For the last file that needed any: the plans of a reducing replica, and of a baseline replica if there was one. */
  lastUse: { testFile: string; plans: LaunchPlan[] } | undefined
  readonly #script: string
  readonly #folder: RunFolder
  readonly #spares: Spares | undefined
  readonly #running = new Set<ReplicaProcess>()
  readonly #idle = new Set<ReplicaProcess>()

  constructor(script: string, folder: RunFolder, spares?: Spares) {
    this.#script = script
    this.#folder = folder
    this.#spares = spares
  }

  /** With `isFresh`, the replica has had no other task. */
  assign(common: LaunchPlan, task: Assignment, isFresh = false): ReplicaProcess {
    const plan = { ...common, isBaseline: task.sources !== undefined }
    const idle = [...this.#idle].filter((each) => !isFresh && isDeepStrictEqual(each.plan, plan))
    const replica =
      idle.find((each) => each.sources === task.sources) ??
      idle[0] ??
      this.#spares?.take(plan, task) ??
      new ReplicaProcess(this.#script, plan, this.#folder.newSubfolder())
    if (this.lastUse?.testFile !== task.testFile) this.lastUse = { testFile: task.testFile, plans: [] }
    this.lastUse.plans[Number(plan.isBaseline)] = plan
    this.#idle.delete(replica)
    this.#running.add(replica)
    replica.begin(task)
    return replica
  }

  async release(replica: ReplicaProcess, timeLeft: number, mayServeAgain = true): Promise<void> {
    if (await replica.endTask(timeLeft)) this.#idle.add(replica)
    if (!mayServeAgain || !this.#idle.has(replica)) await this.#stop(replica, timeLeft)
  }

  /** With `keepsSome`, those stay that the next file is likely to use, and that no test can notice. */
  async stopIdle(timeLeft: number, keepsSome: boolean): Promise<void> {
    const stays = (replica: ReplicaProcess): boolean =>
      keepsSome &&
      !!this.lastUse?.plans.some((plan) => isDeepStrictEqual(plan, replica.plan)) &&
      replica.mayStay
    await Promise.all([...this.#idle].map((replica) => stays(replica) || this.#stop(replica, timeLeft)))
  }

  /** Ends them at once. This is all that can be done while the user's process is exiting. */
  killAll(): void {
    for (const replica of this.#running) replica.kill()
    for (const replica of this.#running) replica.cleanUp()
    this.#running.clear()
    this.#idle.clear()
  }

  async #stop(replica: ReplicaProcess, timeLeft: number): Promise<void> {
    await replica.stop(timeLeft, this.#idle.delete(replica))
    this.#running.delete(replica)
  }
}
