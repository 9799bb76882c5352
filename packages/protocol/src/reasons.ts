/** Why a failure was not reduced, and what the user can do. */

import { usersMistake } from '@boildown/core'
import { DEBUG_HINT, debugError } from '@boildown/debug'
import type { DeclineCode } from '@boildown/driver'
import { inRuns, type Tally } from '@boildown/report'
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
  'the test failed when it was run again, and then did not fail the same way on the same input. It may be flaky, or keep state from one run to the next.'

export const TOO_RARE =
  'the test does not fail often enough to judge a smaller input in the time. It may be flaky, or keep state from one run to the next.'

export const UNSTEADY_WITHOUT_INPUT = 'the test does not always fail, and has no input to reduce.'

export const withRate = (reason: string, tally: Tally): string =>
  `${reason} Run again as it stands, it failed ${inRuns(tally)}.`

export const needsItsOwnInput = (name: string): string =>
  `the test fails on its own input (${name}), and not in the same way on a copy of it. It may rest on which object that is, or use it where boildown cannot replace it. ${DEBUG_HINT}`

export const INVISIBLE_DIFFERENCE = `the old and the new code judge a smaller input differently, but what they give for it reads the same. ${DEBUG_HINT}`

/** `name` is that of the inputs. */
export function forCode(code: DeclineCode, name: string): string {
  return {
    'not repeated': UNSTABLE,
    'too rare': TOO_RARE,
    'near the edge':
      'time seems to decide this failure, and the smaller inputs that failed are so near its limit that a faster run would pass.',
    'not confirmed':
      'a smaller input failed, and then did not fail the same way in the last check. The test may be flaky, or keep state from one run to the next.',
    'irrelevant input': `the test fails the same way when its input (${name}) is emptied, so nothing shows which part of it matters.`,
    'no gain': 'every smaller input that was tried passes, or fails in another way.',
    'no gain in time':
      'a limit ended the search before it had found a smaller input that fails. Raise timeLimit, totalTimeLimit or maxRuns.',
  }[code]
}

export function fault(error: unknown): string {
  debugError('a fault that costs a report', error)
  const [line] = String(error).split('\n')
  return (
    usersMistake(error) ??
    `an error inside boildown cost this report, and nothing else (${line}). ${DEBUG_HINT}`
  )
}

export function unrepeated(
  instead: string | undefined,
  { runs, failed }: Tally = { runs: 1, failed: 0 },
): string {
  const start = `the test ${instead === undefined ? 'passed' : `failed in another way (${instead})`} when it was run again`
  return failed > 0
    ? `${start}, and failed as in your run only when it was repeated, ${inRuns({ runs, failed })}. It may keep state from one run to the next.`
    : `${start}, alone or after the tests before it: it failed as in your run ${inRuns({ runs, failed })}. It may be flaky, or depend on another file.`
}

export const failsAfterSome = (count: number): string =>
  `the test passes alone and failed after ${count} of the tests before it, and the time ran out before it was known which. Raise totalTimeLimit.`

export const TIMED_OUT = 'the test failed by timing out, so each smaller input would take as long to judge.'

export const replicaLost = (error: string | undefined): string =>
  `the process that ran the test again ended or fell silent${error ? ` (${error})` : ''}. ${DEBUG_HINT}`

export const lostOnLargeInput = (name: string, size: number): string =>
  `${name} has ${size.toLocaleString('en-US')} characters, and the process that was reducing it ended or fell silent between two runs. Cut it down first.`

export const notReached = (error: string | undefined): string =>
  error
    ? `its file or a beforeAll hook failed when it was run again: ${error}`
    : `no test with this title ran when its file was run again. ${DEBUG_HINT}`

export const PROPERTY_UNSEEN =
  'the property was not made by an installed copy of fast-check 4 or 5 that boildown could reach. Upgrade fast-check, or wrap the property in reduceOnFail.'

export const PROPERTY_SNAPSHOT =
  'the property compares with a snapshot, which belongs to one exact input. Assert something that holds for every input.'

export const needsBaselineForSteps = (noBaseline: string): string =>
  `no step was found without which the test passes, so fewer steps could fail for a reason of their own, and there is no baseline to tell: ${noBaseline}`

export const fixedForSteps = (noBaseline: string): string =>
  `the expected result belongs to these exact steps, and there is no baseline to judge fewer: ${noBaseline}`

export const NO_STEP_CAN_GO = 'without any one of its steps, the test passes or fails in another way.'

export const KEEPS_STATE =
  'a smaller test failed after other runs, and did not do the same when its file was loaded anew. Something keeps state from one run to the next: reset it in a beforeEach.'

export const CANCELLED = 'the run was cancelled before the test had a result. Run it again.'

export const CUT_OFF = "the search was cut off. Its best result so far is in the test's own failure."

export const TIME_USED_UP = 'the time for this run was used up. Raise totalTimeLimit, or run fewer tests.'

export const NOTHING_SO_FAR =
  'many failures before had nothing to reduce, so boildown stopped looking. Run fewer tests, or run these again.'
