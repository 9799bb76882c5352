/** Chooses how the candidates of one failure are judged, and says what the report shows of it. */

import type { Diagnosis, Observation } from '@boildown/analysis'
import {
  contentOf,
  errorOf,
  errorsIn,
  fairDeletions,
  findWrongPart,
  isEquality,
  judgeAlone,
  judgeByWrongPart,
  judgeViews,
  type Pair,
  type Run,
  steadyAnswer,
} from '@boildown/analysis'
import {
  type Answer,
  type ReportFacts,
  type SetupOptions,
  type Trial,
  toFailsWith,
  type Verdict,
} from '@boildown/api'
import { showValue } from '@boildown/formats'
import type { BaselineReply } from '@boildown/protocol'

const LONGEST_ASIDE = 100
const ONLY_NAMED_KEYS = 'Both show only the keys that toMatchObject names'

export type Evidence = Pick<ReportFacts, 'failsWith' | 'baseline' | 'stillProduces'>

export interface Judgement {
  verdict: Verdict
  evidence(): Evidence
  /** What the old code gave in two runs alike, as JavaScript. */
  answer?: string
}

export interface Oracle {
  /** `answers` lead the old replica to the trial. They are absent for the original. */
  judge(trial: Trial, answers?: Answer[]): Promise<Judgement>
  /** Nothing can confirm its verdicts, so the search may only delete. */
  isWeak?: boolean
}

export interface Witnesses {
  diagnosis: Diagnosis
  /** Where the user's run saw the failure. */
  place: string | undefined
  sameFailure: SetupOptions['sameFailure']
  play(trial: Trial): Promise<Run>
  runOnBaseline(trial: Trial, answers?: Answer[]): Promise<BaselineReply>
}

/** Gives the reason that there is no baseline, when a fixed expectation cannot be judged without one. */
export function chooseOracle(witnesses: Witnesses, original: Run, baseline: BaselineReply): Oracle | string {
  if ('revision' in baseline)
    return withBaseline(witnesses, original, baseline.observation, baseline.revision)
  if (witnesses.diagnosis.kind !== 'fixed') return alone(witnesses, original)
  const piece = findWrongPart(original)
  return piece === undefined ? baseline.unavailable : byWrongPart(witnesses, piece)
}

function alone(witnesses: Witnesses, original: Run): Oracle {
  return {
    async judge(trial) {
      const run = await witnesses.play(trial)
      const verdict = judgeAlone(run, original, witnesses.diagnosis, witnesses.sameFailure)
      return { verdict, evidence: () => ({ failsWith: failsWith(run, witnesses) }) }
    },
  }
}

function byWrongPart({ play, diagnosis }: Witnesses, piece: string): Oracle {
  const isFair = fairDeletions(
    diagnosis.inputs.map(({ flow }) => contentOf(flow)),
    piece,
  )
  return {
    isWeak: true,
    judge: async (trial) => ({
      verdict: isFair(trial.values()) ? judgeByWrongPart(await play(trial), piece) : 'unresolved',
      evidence: () => ({ stillProduces: piece }),
    }),
  }
}

function withBaseline(
  witnesses: Witnesses,
  original: Run,
  originalBefore: Observation,
  revision: string,
): Oracle {
  const { diagnosis, play, runOnBaseline, sameFailure } = witnesses
  const isFixed = diagnosis.kind === 'fixed'
  const first: Pair = { now: original, before: originalBefore }
  const comparesViews = isFixed && original.view !== undefined && originalBefore.view !== undefined
  const playOld = async (trial: Trial, answers?: Answer[]): Promise<Observation> => {
    const reply = await runOnBaseline(trial, answers)
    return 'observation' in reply ? reply.observation : { line: 'missed' }
  }
  return {
    async judge(trial, answers) {
      const now = await play(trial)
      const aloneVerdict = judgeAlone(now, original, diagnosis, sameFailure)
      const mayFail = comparesViews ? now.line !== 'missed' : aloneVerdict === 'fails'
      const before: Observation = mayFail ? await playOld(trial, answers) : { line: 'missed' }
      let verdict = aloneVerdict
      let answer: string | undefined
      if (comparesViews) {
        verdict = judgeViews({ now, before }, first)
        // A second run of each shows whether they disagree on more than a time or a random id.
        if (verdict === 'fails') {
          const again = { now: await play(trial), before: await playOld(trial, answers) }
          verdict = judgeViews({ now, before }, first, again)
          answer = steadyAnswer(now, before, again.before)
        }
      } else if (mayFail && before.line !== 'held') {
        verdict = isFixed && before.line === 'broke' ? 'passes' : 'unresolved'
      }
      const evidence = (): Evidence => ({
        failsWith: isFixed ? undefined : { ...failsWith(now, witnesses), compared: undefined },
        baseline: {
          revision,
          before: diagnosis.kind === 'crash' ? showBriefly(before) : show(before),
          now:
            show(now) +
            (now.assertion?.matcher === 'toMatchObject' && now.view ? `\n${ONLY_NAMED_KEYS}` : ''),
        },
      })
      return { verdict, evidence, answer }
    },
  }
}

function failsWith(
  run: Run,
  { diagnosis, place, sameFailure }: Witnesses,
): NonNullable<Evidence['failsWith']> {
  const { errorList, wrappedBy } = diagnosis
  const [returned] = errorList ? errorsIn(run.errorList, errorList) : []
  const isSamePlace = !errorList && wrappedBy !== 'assertion' && !sameFailure
  const shown = toFailsWith(returned ?? errorOf(run, diagnosis), isSamePlace ? place : undefined)
  const { assertion } = run
  if (errorList || !assertion || !isEquality(assertion)) return shown
  // By now Vitest has replaced the error's own two sides with their printed forms.
  return {
    ...shown,
    compared: { actual: showValue(assertion.subject), expected: showValue(assertion.expected[0]) },
  }
}

function show({ outcome }: Observation): string {
  if (outcome === undefined) return 'does not throw'
  if ('threw' in outcome) return `throws ${outcome.threw}`
  return typeof outcome.value === 'string' && outcome.value.includes('\n')
    ? outcome.value
    : showValue(outcome.value)
}

/** Beside a crash, what the old code gave matters less than that it gave something. */
function showBriefly(observation: Observation): string {
  const shown = show(observation)
  return shown.length > LONGEST_ASIDE || shown === 'undefined' ? show({ line: 'held' }) : shown
}
