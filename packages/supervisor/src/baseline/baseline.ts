import type { BaselineReply, OldQuestion } from '@boildown/protocol'
import type { Fleet } from '../fleet.ts'
import type { Assignment } from '../replica-process.ts'
import { within } from '../within.ts'
import type { History } from './history.ts'
import { OldReplica, type Patience } from './old-replica.ts'

interface Witness {
  label: string
  replica: OldReplica
}

/** Finds, for each red test of one file, a version on which it passes, and puts candidates to it. */
export class Baseline {
  readonly #history: History
  readonly #fleet: Fleet
  readonly #assignment: Assignment
  readonly #witnesses: Promise<Witness | undefined>[] = []
  /** For each test, its witness or the reason that it has none. */
  readonly #chosen = new Map<string, Witness | string>()
  readonly #started: OldReplica[] = []
  #isStopped = false

  /** The likeliest version starts at once, beside the new replica, unless their side effects could meet. */
  constructor(history: History, fleet: Fleet, assignment: Assignment) {
    this.#history = history
    this.#fleet = fleet
    this.#assignment = assignment
    if (assignment.options.sideEffects === 'block') void this.#witness(0)
  }

  async ask(question: OldQuestion, patience: Patience): Promise<BaselineReply> {
    const chosen = this.#chosen.get(question.test) ?? (await this.#choose(question, patience))
    this.#chosen.set(question.test, chosen)
    if (typeof chosen === 'string') return { unavailable: chosen }
    const reply = await chosen.replica.ask(question, patience)
    const observation = reply && 'observation' in reply ? reply.observation : { line: 'missed' as const }
    return { revision: chosen.label, observation }
  }

  /** It does not wait for git. */
  async stop(timeLeft: number): Promise<void> {
    this.#isStopped = true
    await Promise.all(this.#started.map((replica) => replica.stop(timeLeft)))
  }

  async #choose(question: OldQuestion, patience: Patience): Promise<Witness | string> {
    const tried: string[] = []
    for (;;) {
      const witness = await within(patience.left(), this.#witness(tried.length))
      if (witness === 'late')
        return 'the changes since the last revision were not read in time. Raise totalTimeLimit.'
      if (!witness) return this.#history.explain(tried)
      const reply = await witness.replica.ask(question, patience)
      if (reply && 'observation' in reply && reply.observation.line === 'held') return witness
      if (patience.left() <= 0) return `${witness.label} did not answer in time. Raise totalTimeLimit.`
      if (reply && 'unusable' in reply && reply.unusable === 'has another input there') {
        return `on ${witness.label} the test builds another input. Keep its input apart from the code that changed.`
      }
      tried.push(witness.label)
    }
  }

  #witness(index: number): Promise<Witness | undefined> {
    this.#witnesses[index] ??= this.#history
      .version(index)
      .then((version) => {
        if (!version || this.#isStopped) return undefined
        const replica = new OldReplica(this.#fleet, { ...this.#assignment, oldFiles: version.files })
        this.#started.push(replica)
        return { label: version.label, replica }
      })
      .catch(() => undefined)
    return this.#witnesses[index]
  }
}
