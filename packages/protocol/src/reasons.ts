/** Why a failure was not reduced, and what the user can do. */

import { usersMistake } from '@boildown/core'
import { DEBUG_HINT, debugError } from '@boildown/debug'
import type { DeclineCode } from '@boildown/driver'
import type { BlockedEffect } from './replica-files.ts'

export const blocked = ([first]: string[]): string =>
  `the test has a side effect that boildown blocks (${first}). If it is safe to repeat on other inputs, set sideEffects: 'allow'.`

/** `error` is what the file then failed with, where that does not name the effect. */
export const blockedSetUp = ({ effect, file }: BlockedEffect, error?: string): string =>
  `the failure could not be repeated once boildown had blocked a side effect of the set-up (${file ? `${file}: ` : ''}${effect}). ${error ? `It ended with "${error}". ` : ''}If that effect is safe to repeat, set sideEffects: 'allow'.`

export const unguarded = (cause: string): string =>
  `the guard against side effects cannot start here (${cause}). If the test is safe to repeat on other inputs, set sideEffects: 'allow'.`

export const fixedExpectation = (noBaseline: string): string =>
  `the expected result belongs to this exact input, and there is no baseline to judge a smaller one: ${noBaseline}`

export const RAN_BEFORE_TEST =
  'the input was used before the test started, by code that cannot be run again. Move that code into the test or a beforeEach.'

export const UNSTABLE =
  'the test does not fail the same way each time it runs. It may be flaky, or keep state from one run to the next.'

const INDEPENDENT = 'the failure does not depend on the input: the test fails the same way on an empty one.'

const ALREADY_MINIMAL = 'every smaller input that was tried passes, or fails in another way.'

const NO_GAIN_IN_TIME =
  'a limit ended the search before it had found a smaller input that fails. Raise timeLimit, totalTimeLimit or maxRuns.'

export const FOR_CODE: Record<DeclineCode, string> = {
  'not repeated': UNSTABLE,
  'not confirmed': UNSTABLE,
  'irrelevant input': INDEPENDENT,
  'no gain': ALREADY_MINIMAL,
  'no gain in time': NO_GAIN_IN_TIME,
}

export function fault(error: unknown): string {
  debugError('a fault that costs a report', error)
  const [line] = String(error).split('\n')
  return (
    usersMistake(error) ??
    `an error inside boildown cost this report, and nothing else (${line}). ${DEBUG_HINT}`
  )
}

export const UNREPEATED =
  'the failure did not repeat when the test was run again, alone or after the tests before it. It may be flaky, or depend on another file.'

export const TIMED_OUT = 'the test failed by timing out, so each smaller input would take as long to judge.'

export const waits = (name: string): string =>
  `the test fails only after waiting in ${name}, so each smaller input would take as long to judge.`

export const REPLICA_LOST = 'the test hung or ended its process when it was run again on the same input.'

export const lostOnLargeInput = (name: string, size: number): string =>
  `${name} has ${size.toLocaleString('en-US')} characters, and the process that was reducing it ended or fell silent between two runs. Cut it down first.`

export const notReached = (error: string | undefined): string =>
  error
    ? `its file or a beforeAll hook failed when it was run again: ${error}`
    : 'the test was not there when its file was run again. Its title must be the same in every run.'

export const PROPERTY_UNSEEN =
  'the property was not made by an installed copy of fast-check 4 or 5 that boildown could reach. Wrap it in reduceOnFail.'

export const PROPERTY_SNAPSHOT =
  'the property compares with a snapshot, which belongs to one exact input. Assert something that holds for every input.'
