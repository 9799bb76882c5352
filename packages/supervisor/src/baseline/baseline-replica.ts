import type { Assignment, BaselineRequest, BaselineRun, BaselineSetup, Message } from '@boildown/protocol'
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
  readonly #task: Assignment
  #process: ReplicaProcess | undefined
  /** The test that it has come to, and is waiting to hear about. */
  #waiting: Message<'serve'> | undefined
  /** The setup that the process has been given. A process that is started again needs it too. */
  #sent: BaselineSetup | undefined
  #setup: BaselineSetup | undefined
  /** Why the file does not run on this version. */
  #loss = ''
  #isBroken = false

  constructor(label: string, pool: ReplicaPool, plan: LaunchPlan, task: Assignment) {
    this.label = label
    this.#pool = pool
    this.#plan = plan
    this.#task = task
    this.#process = pool.assign(plan, task)
  }

  /** If it hangs or dies, it starts again for the next request. */
  async run(request: BaselineRequest, timeouts: Timeouts): Promise<BaselineRun> {
    if (this.#isBroken) return { unusable: this.#loss }
    this.#setup = request.setup ?? this.#setup
    const { tests } = this.#task
    const remaining = tests.slice(tests.findIndex(({ id }) => id === request.test))
    this.#process ??= this.#pool.assign(this.#plan, { ...this.#task, tests: remaining })
    const replica = this.#process
    while (this.#waiting?.test !== request.test) {
      if (this.#waiting) replica.reply(undefined)
      if (await this.#receive(replica, timeouts.left())) continue
      // The file does not load on this version, so there is no use in starting it again.
      this.#isBroken = true
      this.#loss = `the test file did not get to the test${replica.lastError ? ` (${replica.lastError})` : ''}`
      return { unusable: this.#loss }
    }
    const isNew = this.#sent !== this.#setup
    replica.reply({ ...request, setup: isNew ? this.#setup : undefined })
    this.#sent = this.#setup
    // A new setup takes a traced run first.
    const allowed = Math.min(isNew ? timeouts.run * 10 : timeouts.run, timeouts.left())
    return (
      (await this.#receive(replica, allowed))?.reply ?? { unusable: 'the test hung or ended its process' }
    )
  }

  async release(timeLeft: number): Promise<void> {
    if (this.#process) await this.#pool.release(this.#process, timeLeft)
    this.#process = this.#waiting = this.#sent = undefined
  }

  async #receive(replica: ReplicaProcess, milliseconds: number): Promise<Message<'serve'> | undefined> {
    const request = await replica.next(milliseconds)
    if (typeof request === 'object' && 'name' in request && request.name === 'serve')
      this.#waiting = request.message
    else await this.release(0)
    return this.#waiting
  }
}
