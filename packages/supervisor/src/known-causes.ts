import type { Finding, Start } from '@boildown/protocol'
import type { FailedTest } from './red-file.ts'

/** Each is matched against every later input with its signature. */
const MOST_CAUSES = 12
/** The share of `totalTimeLimit` that is kept for failures which look new. */
const RESERVE = 1 / 3

const symptomOf = ({ message, place }: FailedTest): string => `${/\w+/.exec(message)?.[0]} ${place}`

/** What a run has learnt from its failures so far, which makes later ones cheaper or less urgent. */
export class KnownCauses {
  known: Start['known'] = []
  /** The test files that have yet to be looked at. */
  filesToCome = 0
  readonly #symptoms = new Set<string>()

  learn(test: FailedTest, finding: Finding): void {
    if (finding.kind !== 'report') return
    this.#symptoms.add(symptomOf(test))
    const [signature, knownCause] = [finding.details?.signature, finding.reusable?.knownCause]
    if (!signature || !knownCause) return
    const isNew = this.known.every(
      (each) =>
        each.knownCause.hash !== knownCause.hash ||
        each.signature.thrown !== signature.thrown ||
        each.signature.at !== signature.at,
    )
    if (isNew) this.known = [...this.known, { signature, knownCause }].slice(-MOST_CAUSES)
  }

  /** Defers a probable duplicate when less than a third of the time is left. */
  shouldDefer(test: FailedTest, waiting: FailedTest[], shareLeft: number): boolean {
    const looksNew = (each: FailedTest): boolean => !this.#symptoms.has(symptomOf(each))
    return shareLeft < RESERVE && !looksNew(test) && (this.filesToCome > 0 || waiting.some(looksNew))
  }
}
