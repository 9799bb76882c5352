import { resolve } from 'node:path'
import { maskSecrets } from '@boildown/formats'
import { relativePath } from '@boildown/paths'
import type { Finding, KeyedVerdictLog, KnownChange, ReusableState } from '@boildown/protocol'
import type { Report } from '@boildown/report'
import type { FailedTest, RanFile, RanTest } from '../red-file.ts'
import { fileNameOf, type Store } from './store.ts'
import { type StoredResult, toStoredState, VERSION, verdictLogOf } from './stored-result.ts'
import { keyOf, parseUnreduced, type StoredUnreduced } from './unreduced.ts'
import { WithoutInput } from './without-input.ts'

/** A property's counterexample from an earlier run, as a test to run again. */
export interface StoredCounterexample {
  test: FailedTest
  result: StoredResult
}

/** fast-check's `test.prop` puts each run's seed into the title. */
const SEED_IN_TITLE = / \(with seed=[^)]*\)$/
const STILL_FAILS =
  "This counterexample is from an earlier run. This run's seed did not find it, but it still fails."

/** What is stored for the tests of one file, kept in step with how they did in this run. */
export class FileResults {
  readonly #store: Store
  readonly #file: RanFile
  readonly #place: Pick<StoredResult['test'], 'file' | 'project'>
  readonly #earlier: { result: StoredResult; test: RanTest }[] = []
  readonly #withoutInput: WithoutInput
  readonly #written = new Set<string>()
  #knownNames: Map<string, StoredResult['test']> | undefined

  /** Forgets the results of tests that passed or are gone. */
  constructor(store: Store, file: RanFile) {
    this.#store = store
    this.#file = file
    const { root, testFile, project, ran } = file
    this.#place = { file: relativePath(root, testFile), project }
    this.#withoutInput = new WithoutInput(file, store.readList('no-input', this.#place))
    if (file.tests.length === 0) {
      store.writeList('no-input', this.#place, undefined)
      if (ran.length > 0) this.noteUnreduced(new Map())
    }
    // A file that did not load says nothing of its tests.
    for (const result of ran.length > 0 ? store.resultsOf(this.#place) : []) {
      const test = ran.find(({ id }) => {
        const { name, index } = this.#names.get(id) ?? {}
        return name === result.test.name && index === result.test.index
      })
      if (!test || (test.state === 'passed' && !result.internal?.seed)) store.remove(result)
      else if (test.state !== 'skipped') this.#earlier.push({ result, test })
    }
  }

  hadNoInput(test: FailedTest): boolean {
    return this.#withoutInput.entryFor(test) !== undefined
  }

  noteWithoutInput(findings: Map<string, Finding>): void {
    this.#store.writeList('no-input', this.#place, this.#withoutInput.after(findings))
  }

  /** Stores why these tests have no result, by their ids. What is stored for a skipped test stays. */
  noteUnreduced(reasons: Map<string, string>): Map<string, StoredUnreduced> {
    const time = new Date().toISOString()
    const noted = new Map(
      [...reasons].map(([id, reason]) => [id, { time, test: this.#nameOf(id), reason: maskSecrets(reason) }]),
    )
    const earlier = parseUnreduced(this.#store.readList('not-reduced', this.#place))
    const skipped = earlier.length === 0 ? [] : this.#file.ran.filter(({ state }) => state === 'skipped')
    const staying = new Set(skipped.map(({ id }) => keyOf({ test: this.#nameOf(id) })))
    const all = [...earlier.filter((each) => staying.has(keyOf(each))), ...noted.values()]
    this.#store.writeList('not-reduced', this.#place, all.length > 0 ? `${JSON.stringify(all)}\n` : undefined)
    return noted
  }

  verdictLogsOf(id: string): KeyedVerdictLog[] {
    return this.#earlier.flatMap(({ result, test }) => (test.id === id && verdictLogOf(result)) || [])
  }

  changesOf(id: string): KnownChange[] {
    return this.#earlier.flatMap(({ result, test }) => (test.id === id && result.internal?.change) || [])
  }

  /** Those that this run has not found again by itself. */
  get counterexamples(): StoredCounterexample[] {
    return this.#earlier.flatMap(({ result, test: { id, name, milliseconds } }) => {
      const { seed, counterexample } = result.internal ?? {}
      if (!seed || this.#written.has(fileNameOf(result))) return []
      const property = { ...seed, module: seed.module && resolve(this.#file.root, seed.module) }
      return { result, test: { id, name, milliseconds, property, counterexample, message: '', lines: [] } }
    })
  }

  /** Stores what was found for a red test, in place of what was there. */
  note(id: string, finding: Finding): StoredResult | undefined {
    if (finding.kind === 'report' && finding.details) {
      const { report, details, reusable = {} } = finding
      return this.#put({
        test: this.#nameOf(id),
        report,
        ...details,
        internal: toStoredState(this.#portable(reusable, report)),
      })
    }
    for (const { result, test } of finding.kind === 'report' ? [] : this.#earlier) {
      if (test.id === id && !result.internal?.seed) this.#store.remove(result)
    }
    return undefined
  }

  /** Gives the result if its counterexample still fails, and forgets it once that passes. */
  noteAgain({ result }: StoredCounterexample, finding: Finding): StoredResult | undefined {
    if (finding.kind === 'unrepeated') this.#store.remove(result)
    if (finding.kind === 'report' && finding.details) {
      const { originals, sizes } = finding.details
      return this.#put({ ...result, originals, sizes, report: { ...finding.report, caveat: STILL_FAILS } })
    }
    if (finding.kind !== 'still fails') return undefined
    // Only the counterexample itself was run again.
    const { inputs, sizeBefore, sizeAfter, example } = result.report
    const { failsWith, runs, milliseconds } = finding
    const bare = inputs.map((input) => ({ ...input, pattern: undefined, passes: undefined }))
    const report = { inputs: bare, sizeBefore, sizeAfter, example, failsWith, runs, milliseconds }
    return this.#put({ ...result, report: { ...report, caveat: STILL_FAILS } })
  }

  #put(content: Omit<StoredResult, 'version' | 'time'>): StoredResult {
    const result: StoredResult = { version: VERSION, ...maskSecrets(content), time: new Date().toISOString() }
    this.#written.add(fileNameOf(result))
    this.#store.put(result)
    return result
  }

  #portable({ seed, verdictLog, ...reusable }: ReusableState, { stoppedBy }: Report): ReusableState {
    return {
      ...reusable,
      // Going on from there would give each run another result, which is what `maxRuns` is set to prevent.
      verdictLog: stoppedBy === 'maxRuns' ? undefined : verdictLog,
      seed: seed && { ...seed, module: seed.module && relativePath(this.#file.root, seed.module) },
    }
  }

  #nameOf(id: string): StoredResult['test'] {
    return this.#names.get(id) ?? { ...this.#place, name: id, index: 0 }
  }

  /** How the store knows each test, by its id. Vitest's ids change when a test is added. */
  get #names(): Map<string, StoredResult['test']> {
    if (this.#knownNames) return this.#knownNames
    const counts = new Map<string, number>()
    const titles = maskSecrets(this.#file.ran.map(({ name }) => name.replace(SEED_IN_TITLE, '')))
    this.#knownNames = new Map(
      this.#file.ran.map(({ id }, position) => {
        const name = titles[position] ?? ''
        const index = counts.get(name) ?? 0
        counts.set(name, index + 1)
        return [id, { ...this.#place, name, index }]
      }),
    )
    return this.#knownNames
  }
}
