import type { Finding, Start } from '@boildown/protocol'
import type { FailedTest } from './red-file.ts'

/** Each is matched against every later input with its signature. */
const MOST_CAUSES = 12
/** The share of `totalTimeLimit` that is kept for failures which look new. */
const RESERVE = 1 / 5
/** After this many failures that look alike, a slow test only checks their result. */
const SETTLED_AFTER = 3
const SLOW_TEST_MS = 30
/** A run stops looking once this many failures in a row have had no input, and have taken this share of its time. */
const HOPELESS = { failures: 10, share: 0.1 }

const symptomOf = ({ message, place }: FailedTest): string => `${/\w+/.exec(message)?.[0]} ${place}`

/** What a run has learnt from its failures so far, which makes later ones cheaper or less urgent. */
export class KnownCauses {
  /** The test files that have yet to be looked at. */
  filesToCome = 0
  #known: Start['known'] = []
  /** How many reports each has had. */
  readonly #symptoms = new Map<string, number>()
  /** For each of the latest failures that had no input, the share of the time that was left after it. */
  #withoutInput: number[] = []

  knownFor(test: FailedTest): Start['known'] {
    const isSettled =
      test.milliseconds >= SLOW_TEST_MS && (this.#symptoms.get(symptomOf(test)) ?? 0) >= SETTLED_AFTER
    return this.#known.map((each) => ({ ...each, knownCause: { ...each.knownCause, isSettled } }))
  }

  get isHopeless(): boolean {
    const shares = this.#withoutInput
    return shares.length >= HOPELESS.failures && (shares[0] ?? 0) - (shares.at(-1) ?? 0) >= HOPELESS.share
  }

  learn(test: FailedTest, finding: Finding, shareLeft: number): void {
    this.#withoutInput = finding.kind === 'no input' ? [...this.#withoutInput, shareLeft] : []
    if (finding.kind !== 'report') return
    this.#symptoms.set(symptomOf(test), (this.#symptoms.get(symptomOf(test)) ?? 0) + 1)
    const [signature, knownCause] = [finding.details?.signature, finding.reusable?.knownCause]
    if (!signature || !knownCause) return
    const isNew = this.#known.every(
      (each) =>
        each.knownCause.hash !== knownCause.hash ||
        each.signature.thrown !== signature.thrown ||
        each.signature.at !== signature.at,
    )
    if (isNew) this.#known = [...this.#known, { signature, knownCause }].slice(-MOST_CAUSES)
  }

  /** Defers a probable duplicate when only the reserve is left. */
  shouldDefer(test: FailedTest, waiting: FailedTest[], shareLeft: number): boolean {
    const looksNew = (each: FailedTest): boolean => !this.#symptoms.has(symptomOf(each))
    return shareLeft < RESERVE && !looksNew(test) && (this.filesToCome > 0 || waiting.some(looksNew))
  }
}
