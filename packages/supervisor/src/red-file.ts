import { propertyFailureIn } from '@boildown/analysis'
import type { ResolvedPluginOptions } from '@boildown/driver'
import { describePlace } from '@boildown/failure'
import { relativePath } from '@boildown/paths'
import type { Assignment, RedTest } from '@boildown/protocol'
import picomatch from 'picomatch'

export interface FailedTest extends RedTest {
  /** Its full title. */
  name: string
  /** The lines of the test file that are known to be part of it: where it is declared, and where it failed. */
  lines: number[]
}

/** What a runner says of a red test. */
export interface RunnerFailure extends Omit<FailedTest, 'place' | 'lines'> {
  /** Source-mapped, as V8 prints it. */
  stack: string
  /** The whole stack as it was thrown, and the source-mapped one of the error's cause. */
  rawStack: string
  causeStack: string
  /** Where the test is declared, if the runner records that. */
  line: number | undefined
}

export function failedTest(
  { stack, rawStack, causeStack, line, ...test }: RunnerFailure,
  testFile: string,
  root: string,
): FailedTest {
  const outermost = stack.split(`${testFile}:`).slice(1).at(-1)
  const lines = [outermost === undefined ? [] : Number.parseInt(outermost, 10), line ?? []].flat()
  const failure = propertyFailureIn(`${test.message}\n${rawStack}`)
  const thrownAt = describePlace({ stack: causeStack }, root)
  // For a predicate that returns false, fast-check makes the error.
  const property = failure && { ...failure, place: thrownAt?.includes('/fast-check') ? undefined : thrownAt }
  return { ...test, lines, property, place: describePlace({ stack }, root) }
}

export interface RanTest extends Pick<FailedTest, 'id' | 'name' | 'milliseconds'> {
  state: 'passed' | 'failed' | 'skipped'
}

/** A test file that has ended, as an adapter hands it over. */
export interface RanFile {
  root: string
  testFile: string
  /** The runner's name for one of several projects. */
  project?: string
  ran: RanTest[]
  /** Their ids in the order in which they ran, where that may be another. */
  order?: string[] | undefined
  /** When it began, in milliseconds since 1970, and how long it took. */
  startedAt: number
  milliseconds: number
  /** A file that ran before it may have left something in its process. */
  sharesProcess: boolean
  /** The runner's name and the arguments that run these files in this order, as the user's run did. */
  command(files: string[]): string[]
  /** The red ones. */
  tests: FailedTest[]
  options: ResolvedPluginOptions
  /** Passed on to the adapter's replica. It must survive `structuredClone`. */
  runner(): unknown
  /** The modules that the runner has transformed for this file, for the adapter's replica too. */
  transformed?(): unknown
  /** The runner's cache folder, which its transformers write to. */
  runnerCache?: string
}

export function isIncluded({ root, testFile, options: { include, exclude } }: RanFile): boolean {
  const path = relativePath(root, testFile)
  const matches = (globs: string[]): boolean =>
    picomatch(
      globs.map((glob) => glob.replace(/^\.\//, '')),
      { dot: true },
    )(path)
  return (include.length === 0 || matches(include)) && !matches(exclude)
}

export type EarlierFile = Pick<
  RanFile,
  'testFile' | 'project' | 'ran' | 'order' | 'startedAt' | 'milliseconds'
>

/** The tests that ran before this one, in that order. Without an id, all that ran. */
export function testsBefore({ ran, order }: Pick<RanFile, 'ran' | 'order'>, id?: string): RanTest[] {
  const byId = new Map(ran.map((test) => [test.id, test]))
  const ids = order ?? [...byId.keys()]
  const earlier = id === undefined ? ids : ids.slice(0, Math.max(0, ids.indexOf(id)))
  return earlier.flatMap((each) => byId.get(each) ?? []).filter(({ state }) => state !== 'skipped')
}

/** What every task on this file has. */
export function taskFor({
  testFile,
  order,
  transformed,
}: RanFile): Pick<Assignment, 'testFile' | 'order' | 'transformed'> {
  return { testFile, order, transformed: transformed?.() }
}
