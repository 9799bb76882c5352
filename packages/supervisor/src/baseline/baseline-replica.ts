import type { BaselineRequest, BaselineRun, Message, Task } from '@boildown/protocol'
import type { ReplicaPool } from '../replicas/replica-pool.ts'
import type { LaunchPlan, ReplicaProcess } from '../replicas/replica-process.ts'

/** In milliseconds. */
export interface Timeouts {
  /** Until the time for the whole run is up. */
  left(): number
  /** For one run of the test. */
  run: number
}

/** A replica on one old version. It goes through the red tests in the same order as the reducing one. */
export class BaselineReplica {
  /** What the report calls the version. */
  readonly label: string
  readonly #pool: ReplicaPool
  readonly #plan: LaunchPlan
  readonly #task: Task
  #process: ReplicaProcess | undefined
  /** The test that it has come to, and is waiting to hear about. */
  #waiting: Message<'serve'> | undefined
  /** The test whose first, traced run it has behind it. */
  #prepared: string | undefined
  #isBroken = false

  constructor(label: string, pool: ReplicaPool, plan: LaunchPlan, task: Task) {
    this.label = label
    this.#pool = pool
    this.#plan = plan
    this.#task = task
    this.#process = pool.assign(plan, task)
  }

  /** Undefined when it hung or died. It starts again for the next request. */
  async run(request: BaselineRequest, timeouts: Timeouts): Promise<BaselineRun | undefined> {
    if (this.#isBroken) return undefined
    const { tests } = this.#task
    const remaining = tests.slice(tests.findIndex(({ id }) => id === request.test))
    this.#process ??= this.#pool.assign(this.#plan, { ...this.#task, tests: remaining })
    const replica = this.#process
    while (this.#waiting?.test !== request.test) {
      if (this.#waiting) replica.reply(undefined)
      if (await this.#receive(replica, timeouts.left())) continue
      // The file does not load on this version, so there is no use in starting it again.
      this.#isBroken = true
      return undefined
    }
    replica.reply(request)
    const allowed = this.#prepared === request.test ? timeouts.run : timeouts.run * 10
    this.#prepared = request.test
    return (await this.#receive(replica, Math.min(allowed, timeouts.left())))?.reply
  }

  async release(timeLeft: number): Promise<void> {
    if (this.#process) await this.#pool.release(this.#process, timeLeft)
    this.#process = this.#waiting = this.#prepared = undefined
  }

  async #receive(replica: ReplicaProcess, milliseconds: number): Promise<Message<'serve'> | undefined> {
    const request = await replica.next(milliseconds)
    if (typeof request === 'object' && 'name' in request && request.name === 'serve')
      this.#waiting = request.message
    else await this.release(0)
    return this.#waiting
  }
}
