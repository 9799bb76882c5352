import type { Finding, KnownChange, Start } from '@boildown/protocol'
import type { FailedTest } from './red-file.ts'

/** Each is matched against every later input with its signature. */
const MOST_CAUSES = 12
/** Each costs a run of every later red file that loads it. */
const MOST_CHANGES = 3
const RESERVE_FOR_INPUTS = 1 / 3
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
  /** The latest first. */
  changes: KnownChange[] = []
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

  learnChange(change: KnownChange): void {
    const others = this.changes.filter(({ items }) => String(items) !== String(change.items))
    this.changes = [change, ...others].slice(0, MOST_CHANGES)
  }

  /** The milliseconds for searches that run a file for each try. They leave some for the inputs of later files. */
  timeForFileRuns(left: number, total: number): number {
    return this.filesToCome > 0 ? left - RESERVE_FOR_INPUTS * total : left
  }

  /** Defers a probable duplicate when only the reserve is left. */
  shouldDefer(test: FailedTest, waiting: FailedTest[], shareLeft: number): boolean {
    const looksNew = (each: FailedTest): boolean => !this.#symptoms.has(symptomOf(each))
    return shareLeft < RESERVE && !looksNew(test) && (this.filesToCome > 0 || waiting.some(looksNew))
  }
}
