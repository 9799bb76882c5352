import type { BaselineReply, OldQuestion } from '@boildown/protocol'
import type { Fleet } from '../fleet.ts'
import type { Assignment } from '../replica-process.ts'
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

  /** The likeliest version starts at once, beside the new replica. */
  constructor(history: History, fleet: Fleet, assignment: Assignment) {
    this.#history = history
    this.#fleet = fleet
    this.#assignment = assignment
    void this.#witness(0)
  }

  async ask(question: OldQuestion, patience: Patience): Promise<BaselineReply> {
    const chosen = this.#chosen.get(question.test) ?? (await this.#choose(question, patience))
    this.#chosen.set(question.test, chosen)
    if (typeof chosen === 'string') return { unavailable: chosen }
    const reply = await chosen.replica.ask(question, patience)
    const observation = reply && 'observation' in reply ? reply.observation : { line: 'missed' as const }
    return { revision: chosen.label, observation }
  }

  async stop(): Promise<void> {
    for (const witness of await Promise.all(this.#witnesses)) await witness?.replica.stop()
  }

  async #choose(question: OldQuestion, patience: Patience): Promise<Witness | string> {
    const tried: string[] = []
    for (let witness = await this.#witness(0); witness; witness = await this.#witness(tried.length)) {
      const reply = await witness.replica.ask(question, patience)
      if (reply && 'observation' in reply && reply.observation.line === 'held') return witness
      if (patience.left() <= 0) return `${witness.label} did not answer in time. Raise totalTimeLimit.`
      if (reply && 'unusable' in reply && reply.unusable === 'has another input there') {
        return `on ${witness.label} the test builds another input. Keep its input apart from the code that changed.`
      }
      tried.push(witness.label)
    }
    return this.#history.explain(tried)
  }

  #witness(index: number): Promise<Witness | undefined> {
    this.#witnesses[index] ??= this.#history
      .version(index)
      .then((version) => {
        if (!version) return undefined
        return {
          label: version.label,
          replica: new OldReplica(this.#fleet, { ...this.#assignment, oldFiles: version.files }),
        }
      })
      .catch(() => undefined)
    return this.#witnesses[index]
  }
}
