import type { SamplingName } from '@boildown/core'
import type { StoredKnownCause } from './session/known-cause.ts'
import type { Answer, Verdict } from './session/session-types.ts'

/** What lets a later run replay a search. */
export interface VerdictLog {
  knownCauses: StoredKnownCause[]
  /** The first letter of each. */
  answers: string
  /** Of the last trial, to check that the replay took the same course. */
  lastKey: string
  sampling?: SamplingName | undefined
}

const VERDICTS: Verdict[] = ['fails', 'passes', 'unresolved']

export const verdictsIn = ({ answers }: VerdictLog): Verdict[] =>
  Array.from(answers, (letter) => VERDICTS.find((each) => each[0] === letter) ?? 'unresolved')

/** Up to the first `stop`, from where a later run goes on. */
export function toVerdictLog(knownCauses: StoredKnownCause[], answers: Answer[], keys: string[]): VerdictLog {
  const count = answers.includes('stop') ? answers.indexOf('stop') : answers.length
  const letters = answers.slice(0, count).map((answer) => answer.charAt(0))
  return { knownCauses, answers: letters.join(''), lastKey: keys[count - 1] ?? '' }
}
