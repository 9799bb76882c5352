import type { Assertion } from './assertion.ts'
import type { Portrait } from './portrait.ts'

/** What happened at the failing line, in a form that the new and the old replica can exchange. */
export interface Observation {
  /** `missed`: the run did not get there, or did something that makes it worthless. */
  line: 'held' | 'broke' | 'missed'
  /** What an exact assertion compared. */
  view?: { value: Portrait }
  /** What the line was given or gave back, or what was thrown on the way. */
  outcome?: { value: Portrait } | { threw: string }
  /** From the old code: the view as JavaScript, for a regression test to expect. */
  answer?: string
}

/** One run of the test on a candidate. */
export interface Played extends Observation {
  /** What the failing line threw. */
  error: unknown
  /** What the test failed with in the end. */
  escaped?: unknown
  assertion?: Assertion
  errorList?: unknown
  blocked: string[]
  isUntidy: boolean
  milliseconds: number
}
