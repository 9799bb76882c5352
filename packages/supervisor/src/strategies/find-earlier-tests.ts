/** For a test that passes alone, finds the fewest earlier tests after which it fails. */
import type { Verdict } from '@boildown/core'
import { debug } from '@boildown/debug'
import { maskSecrets } from '@boildown/formats'
import { relativePath } from '@boildown/paths'
import { reasons } from '@boildown/protocol'
import { clock } from '@boildown/report'
import { fewest } from '../fewest.ts'
import { addToReport, type FileContext } from '../file-context.ts'
import { FileRuns, failsAsReported, unlessStopped } from '../file-runs.ts'
import { commandFor, type RanPart } from '../order/command.ts'
import { type FailedTest, type RanTest, testsBefore } from '../red-file.ts'

/** An earlier test, or the loading of an earlier file. */
interface Earlier {
  part: RanPart
  test?: RanTest
}

/** Running the earlier files takes at most this share of the time, since a search runs them about twice. */
const SHARE_FOR_FILES = 1 / 4

export async function findEarlierTests(context: FileContext): Promise<void> {
  const { file, findings, deadline, knownCauses } = context
  const time = knownCauses.timeForFileRuns(deadline.untilStop, file.options.totalTimeLimit)
  const runs = new FileRuns(context, time)
  const known: Earlier[][] = []
  const own = file.ran.map((test): Earlier => ({ part: file, test }))
  const others = earlierFiles(context, time * SHARE_FOR_FILES)
  for (const test of file.tests) {
    const finding = findings.get(test.id)
    if (finding?.kind !== 'unrepeated' || finding.instead !== undefined) continue
    const before = own.filter((each) => testsBefore(file, test.id).includes(each.test as RanTest))
    const search = new OrderSearch(context, runs, test)
    const groups = [
      ...known.filter((each) => each.every((one) => [...others, ...before].includes(one))),
      before,
    ]
    if (others.length > 0) groups.push([...others, ...before])
    const found = await unlessStopped(search.run(groups))
    if (!found) search.giveUp()
    if (!found?.length) continue
    known.push(found)
    const searched = found.every((each) => before.includes(each)) ? before : [...others, ...before]
    search.report(found, searched.filter((each) => each.test).length)
  }
}

/** The latest that fit into the time. */
function earlierFiles({ earlierFiles: all }: FileContext, milliseconds: number): Earlier[] {
  let left = milliseconds
  return all
    .toReversed()
    .filter((part) => {
      left -= part.milliseconds
      return left > 0
    })
    .toReversed()
    .flatMap((part) => [{ part }, ...testsBefore(part).map((test) => ({ part, test }))])
}

class OrderSearch {
  readonly #context: FileContext
  readonly #runs: FileRuns
  readonly #test: FailedTest
  readonly #startedAt = clock.now()
  #count = 0
  #fewestSoFar = Infinity

  constructor(context: FileContext, runs: FileRuns, test: FailedTest) {
    this.#context = context
    this.#runs = runs
    this.#test = test
  }

  /** Searches the first of the groups after which the test fails. Gives none if it does after none. */
  async run(groups: Earlier[][]): Promise<Earlier[]> {
    for (const group of groups.filter(({ length }) => length > 0)) {
      if ((await this.#runAfter(group)) !== 'fails') continue
      // What a test leaves in Node's own modules stays in a replica, and then misleads each later run there.
      return (await this.#search(group, false)) ?? (await this.#search(group, true)) ?? []
    }
    return []
  }

  /** For a search that a limit has ended. */
  giveUp(): void {
    if (this.#fewestSoFar === Infinity) return
    const reason = reasons.failsAfterSome(this.#fewestSoFar)
    this.#context.findings.set(this.#test.id, { kind: 'declined', reason, isLeftAlone: true })
  }

  report(found: Earlier[], total: number): void {
    const { file } = this.#context
    const named = found.filter(
      ({ part, test }) => test || !found.some((each) => each.part === part && each.test),
    )
    const tests = named.map(({ part, test }) => ({
      file: relativePath(file.root, part.testFile),
      name: test?.name,
    }))
    const parts = this.#partsOf(found).map(([part, ids]): [RanPart, string[]] => [
      part,
      part === file ? [...ids, this.#test.id] : ids,
    ])
    debug('order', `${this.#test.name}: ${tests.length} of ${total} earlier tests in ${this.#count} runs`)
    addToReport(
      this.#context,
      this.#test.id,
      maskSecrets({ earlierTests: { tests, command: commandFor(file, parts) } }),
      {
        sizeBefore: total,
        sizeAfter: tests.length,
        unit: 'earlier test',
        runs: this.#count,
        milliseconds: clock.now() - this.#startedAt,
      },
    )
  }

  async #search(group: Earlier[], isFresh: boolean): Promise<Earlier[] | undefined> {
    const verdicts = new Map<string, Verdict>([[String(group.map((_, index) => index)), 'fails']])
    const loadings = group.filter(({ test }) => !test)
    const result = await fewest(
      { items: group, needsOf: ({ part, test }) => loadings.filter((each) => test && each.part === part) },
      async (items) => {
        const key = String(group.flatMap((each, index) => (items.has(each) ? index : [])))
        if (!verdicts.has(key))
          verdicts.set(
            key,
            await this.#runAfter(
              group.filter((each) => items.has(each)),
              isFresh,
            ),
          )
        return verdicts.get(key) as Verdict
      },
    )
    const found = group.filter((each) => result?.items.has(each))
    // A test that fails by chance would seldom get through both.
    const holds =
      found.length > 0 &&
      (await this.#runAfter([], true, true)) === 'passes' &&
      (await this.#runAfter(found, true, true)) === 'fails'
    return holds ? found : undefined
  }

  async #runAfter(earlier: Earlier[], isFresh = false, isLast = false): Promise<Verdict> {
    const parts = this.#partsOf(earlier)
    const [, earlierTests] = parts.pop() as [RanPart, string[]]
    const earlierFiles = parts.map(([{ testFile }, tests]) => ({ testFile, tests }))
    const extraMs = parts.reduce((sum, [{ milliseconds }]) => sum + milliseconds, 0)
    const { seen } = await this.#runs.run(
      { tests: [this.#test], earlierTests, earlierFiles },
      { isFresh, isLast, extraMs },
    )
    const checked = seen.get(this.#test.id)
    this.#count++
    if (failsAsReported(checked) && earlier.length > 0)
      this.#fewestSoFar = Math.min(this.#fewestSoFar, earlier.filter(({ test }) => test).length)
    return checked?.line === 'passed' ? 'passes' : failsAsReported(checked) ? 'fails' : 'unresolved'
  }

  /** The test's own file is the last. */
  #partsOf(earlier: Earlier[]): [RanPart, string[]][] {
    const parts = new Set([...earlier.map(({ part }) => part), this.#context.file])
    return [...parts].map((part) => [
      part,
      earlier.flatMap((each) => (each.part === part && each.test?.id) || []),
    ])
  }
}
