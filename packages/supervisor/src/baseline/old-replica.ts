import type { Message, OldQuestion, OldReply } from '@boildown/protocol'
import type { Fleet } from '../fleet.ts'
import type { Assignment, ReplicaProcess } from '../replica-process.ts'

export interface Patience {
  /** Milliseconds until the run's time is up. */
  left(): number
  /** Milliseconds for one run. */
  run: number
}

/** A replica on one old version. It goes through the red tests in the same order as the new one. */
export class OldReplica {
  readonly #fleet: Fleet
  readonly #assignment: Assignment
  #process: ReplicaProcess | undefined
  /** The test that it has come to, and is waiting to hear about. */
  #waiting: Message<'serve'> | undefined
  /** The test whose first, traced run it has behind it. */
  #prepared: string | undefined
  #isBroken = false

  constructor(fleet: Fleet, assignment: Assignment) {
    this.#fleet = fleet
    this.#assignment = assignment
    this.#process = fleet.start(assignment)
  }

  /** Undefined when it hung or died. It starts again for the next question. */
  async ask(question: OldQuestion, patience: Patience): Promise<OldReply | undefined> {
    if (this.#isBroken) return undefined
    const { tests } = this.#assignment
    const remaining = tests.slice(tests.findIndex(({ id }) => id === question.test))
    this.#process ??= this.#fleet.start({ ...this.#assignment, tests: remaining })
    const replica = this.#process
    while (this.#waiting?.test !== question.test) {
      if (this.#waiting) replica.reply(undefined)
      if (await this.#hear(replica, patience.left())) continue
      // The file does not load on this version, so there is no use in starting it again.
      this.#isBroken = true
      return undefined
    }
    replica.reply(question)
    const allowed = this.#prepared === question.test ? patience.run : patience.run * 10
    this.#prepared = question.test
    return (await this.#hear(replica, Math.min(allowed, patience.left())))?.reply
  }

  async stop(timeLeft: number): Promise<void> {
    if (this.#process) await this.#fleet.stop(this.#process, timeLeft)
    this.#process = this.#waiting = this.#prepared = undefined
  }

  async #hear(replica: ReplicaProcess, milliseconds: number): Promise<Message<'serve'> | undefined> {
    const request = await replica.next(milliseconds)
    if (typeof request === 'object' && request.name === 'serve') this.#waiting = request.message
    else await this.stop(0)
    return this.#waiting
  }
}
