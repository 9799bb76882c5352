import type { Report } from './report.ts'

/** How a test failed, apart from its input. */
export interface Signature {
  /** The class of what the code under test threw. Undefined if it gave a wrong result. */
  thrown?: string
  /** Where it threw, if that is known. */
  at?: string
  /** The functions under test that the failing line depends on. */
  calls: string[]
}

/** What the summary and the page show of a failure beyond its report. */
export interface Details {
  signature: Signature
  /** Each original input, cut into alternating stretches that were dropped and kept. The first was dropped. */
  originals: string[][]
  /** The input's size after each run that made it smaller. */
  sizes: [runs: number, size: number][]
  /** Each minimal input as JSON, if it is a value that was read from a JSON file. */
  json?: (string | null)[]
  /** A regression test, to paste into the test's own file. */
  regressionTest?: string
}

export interface TestName {
  /** Relative to the project. */
  file: string
  name: string
  /** The runner's name for one of several projects. */
  project?: string
}

export interface TestResult extends Details {
  test: TestName
  report: Report
}

/** Failures with one cause. The first represents them all. */
export type Cause = [TestResult, ...TestResult[]]

/** A red test that has no result. */
export interface Unreduced {
  test: TestName
  reason: string
}

export interface Overview {
  causes: Cause[]
  unreduced: Unreduced[]
}
