/** Runs the red tests of one file on mixes of old and new code, and tells whether they fail as they do today. */
import type { Verdict } from '@boildown/core'
import { sameShape } from '@boildown/failure'
import type { Checked, RedTest, Sources } from '@boildown/protocol'
import { addedTests, type Seen } from '../checks.ts'
import { type FileRuns, failsAsReported } from '../file-runs.ts'

/** A test of the file, or the index of a test to keep, which holds a minimal input. */
export type Subject = RedTest | number

const keyOf = (subject: Subject): string | number => (typeof subject === 'number' ? subject : subject.id)

export class Mixes {
  /** The subjects of each run so far. */
  readonly #history: Subject[][] = []
  readonly #runs: FileRuns
  readonly #added: ReturnType<typeof addedTests>
  readonly #seen = new Map<string, Map<string | number, Checked | undefined>>()
  /** How each subject has failed on today's code. */
  readonly #references = new Map<Subject, Checked>()

  constructor(runs: FileRuns, testsToKeep: string[]) {
    this.#runs = runs
    this.#added = addedTests(testsToKeep)
  }

  /** The first row of a test to keep is the minimal input. */
  subjectFor(testToKeep: string | undefined): number | undefined {
    return this.#added.indexes.get(testToKeep ?? '')?.[0]
  }

  async run(
    subjects: Subject[],
    sources: Sources,
    { covered, isLast }: { covered?: string[]; isLast?: boolean } = {},
  ): Promise<{ seen: Seen; loaded: string[] }> {
    const { source, count } = this.#added
    const run = [...new Set(subjects.filter((each) => typeof each === 'number'))]
    const tests = [...new Set(subjects.filter((each) => typeof each !== 'number'))]
    const added = count > 0 ? { source, count, run } : undefined
    const result = await this.#runs.run({ tests, added, sources, covered }, { isLast })
    this.#history.push(subjects)
    for (const key of covered ? [] : subjects.map(keyOf)) this.#seenOn(sources).set(key, result.seen.get(key))
    return result
  }

  runsOf(subjects: Subject[]): number {
    return this.#history.filter((run) => run.some((each) => subjects.includes(each))).length
  }

  /** Notes how it fails today. False if that is not as in the user's run. */
  takeReference(subject: Subject, checked: Checked | undefined): boolean {
    if (checked && failsAsReported(checked)) this.#references.set(subject, checked)
    return this.#references.has(subject)
  }

  /** Runs it unless that has been done, and `others` with it. */
  async see(
    subject: Subject,
    sources: Sources,
    others: Subject[] = [],
    isLast = false,
  ): Promise<Checked | undefined> {
    if (!this.#seenOn(sources).has(keyOf(subject))) await this.run([subject, ...others], sources, { isLast })
    return this.#seenOn(sources).get(keyOf(subject))
  }

  /** A broken mix often fails at the same line, so the message must be the same too, if it is in two runs of today's code. */
  async judge(subject: Subject, sources: Sources, others: Subject[] = []): Promise<Verdict> {
    const checked = await this.see(subject, sources, others)
    const [failure, first] = [checked?.failure, this.#references.get(subject)?.failure]
    if (checked?.line === 'passed') return 'passes'
    if (!failure || !first || failure.testLine !== first.testLine) return 'unresolved'
    if (failure.hash === first.hash) return 'fails'
    if (!sameShape({ text: failure.summary, input: '' }, { text: first.summary, input: '' }))
      return 'unresolved'
    const second = (await this.see(subject, {}))?.failure
    return second && second.hash !== first.hash ? 'fails' : 'unresolved'
  }

  #seenOn(sources: Sources): Map<string | number, Checked | undefined> {
    const key = JSON.stringify(Object.entries(sources).sort())
    this.#seen.set(key, this.#seen.get(key) ?? new Map())
    return this.#seen.get(key) as Map<string | number, Checked | undefined>
  }
}
