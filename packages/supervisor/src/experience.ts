import type { Finding, Start } from '@boildown/protocol'
import type { FailedTest } from './red-file.ts'

/** Each is matched against every later input with its signature. */
const MOST_PRECEDENTS = 12
/** The share of `totalTimeLimit` that is kept for failures which look new. */
const RESERVE = 1 / 3

const lookOf = ({ message, place }: FailedTest): string => `${/\w+/.exec(message)?.[0]} ${place}`

/** What a run has learnt from its failures so far, which makes later ones cheaper or less urgent. */
export class Experience {
  known: Start['known'] = []
  /** The test files that have yet to be looked at. */
  filesToCome = 0
  readonly #looks = new Set<string>()

  learn(test: FailedTest, finding: Finding): void {
    if (finding.kind !== 'report') return
    this.#looks.add(lookOf(test))
    const [signature, precedent] = [finding.details?.signature, finding.legacy?.precedent]
    if (!signature || !precedent) return
    const isNew = this.known.every(
      (each) =>
        each.precedent.hash !== precedent.hash ||
        each.signature.thrown !== signature.thrown ||
        each.signature.at !== signature.at,
    )
    if (isNew) this.known = [...this.known, { signature, precedent }].slice(-MOST_PRECEDENTS)
  }

  /** Whether a failure that looks like an explained one must leave the rest of the time to others. */
  yields(test: FailedTest, waiting: FailedTest[], shareLeft: number): boolean {
    const looksNew = (each: FailedTest): boolean => !this.#looks.has(lookOf(each))
    return shareLeft < RESERVE && !looksNew(test) && (this.filesToCome > 0 || waiting.some(looksNew))
  }
}
