import type { PlainValue } from '@boildown/failure'
import type { Page } from '../libraries/page.ts'
import type { Assertion } from './assertion.ts'

/** What happened at the failing line, in a form that the reducing and the baseline replica can exchange. */
export interface Observation {
  /** `not reached`: the run did not get there, or did something that makes it worthless. */
  line: 'passed' | 'failed' | 'not reached'
  /** What an exact assertion compared. */
  compared?: { value: PlainValue }
  /** What the line was given or gave back, or what was thrown on the way. */
  outcome?: { value: PlainValue } | { threw: string; shown: string }
  /** Where the line looks for an element. */
  page?: Page | undefined
  /** The longest that a wait took which ended well. */
  waitedMs?: number | undefined
  /** From the old code: the compared part as JavaScript, for a regression test to expect. */
  answer?: string
  /** From the old code: what it failed with. */
  error?: unknown
}

/** One run of the test on a candidate. */
export interface RunRecord extends Observation {
  /** What the failing line threw. */
  error: unknown
  /** What the test failed with in the end. */
  escaped?: unknown
  assertion?: Assertion
  errorList?: unknown
  /** What a server caught before it answered with a 500. */
  serverError?: Error | undefined
  blocked: string[]
  leaked: boolean
  milliseconds: number
}
