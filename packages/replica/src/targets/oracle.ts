/** Chooses how the candidates of one failure are judged, and says what the report shows of it. */

import type { Diagnosis, Observation } from '@boildown/analysis'
import {
  codeErrorOf,
  contentOf,
  expectsThrow,
  findWrongPart,
  judgeAgainstBaseline,
  judgeAlone,
  judgeByWrongPart,
  judgeThrows,
  type Pair,
  type Run,
  sidesOf,
  steadyAnswer,
} from '@boildown/analysis'
import {
  type Evaluation,
  type Evidence,
  type InputLabel,
  type Route,
  type SetupOptions,
  type Trial,
  toFailsWith,
} from '@boildown/driver'
import { differingFields, fairDeletions } from '@boildown/failure'
import { showValue, sizeOf } from '@boildown/formats'
import type { BaselineReply } from '@boildown/protocol'

const LONGEST_ASIDE = 100
const ONLY_NAMED_KEYS = 'Both show only the keys that toMatchObject names'

export interface Judgement extends Evaluation {
  /** What the old code gave in two runs alike, as JavaScript. */
  answer?: string
  /** The run on today's code. */
  now?: Run
  before?: Observation
}

export interface Oracle {
  judge(trial: Trial, route?: Route): Promise<Judgement>
  runsPerTrial?: number
  /** Nothing can confirm its verdicts, so the search may only delete. */
  isWeak?: boolean
}

export interface OracleContext {
  diagnosis: Diagnosis
  /** Where the user's run saw the failure. */
  place: string | undefined
  sameFailure: SetupOptions['sameFailure']
  run(trial: Trial): Promise<Run>
  runOnBaseline(trial: Trial, route?: Route): Promise<BaselineReply>
}

/** Gives the reason that there is no baseline, when a fixed expectation cannot be judged without one. */
export function chooseOracle(
  context: OracleContext,
  original: Run,
  baseline: BaselineReply,
): Oracle | string {
  if ('revision' in baseline) return withBaseline(context, original, baseline.observation, baseline.revision)
  if (context.diagnosis.kind !== 'fixed') return alone(context, original)
  const piece = findWrongPart(original)
  return piece === undefined ? baseline.unavailable : byWrongPart(context, piece)
}

/** Lets options lose a key only where the code gives the same with it. */
export function keepingOptions(
  oracle: Oracle,
  context: OracleContext,
  inputs: InputLabel[],
  original: Trial,
): Oracle {
  const position = inputs.findIndex(({ keysOnly }) => keysOnly)
  if (position < 0) return oracle
  const allOptions = (): unknown => original.values()[position]
  const size = sizeOf(allOptions())
  return {
    ...oracle,
    runsPerTrial: (oracle.runsPerTrial ?? 1) + 1,
    async judge(trial, route) {
      const judgement = await oracle.judge(trial, route)
      if (judgement.verdict !== 'fails' || sizeOf(trial.values()[position]) === size) return judgement
      const now = judgement.now ?? (await context.run(trial))
      const withAll = await context.run({
        ...trial,
        values: () => trial.values().with(position, allOptions()),
      })
      const isSame = withAll.line === now.line && differingFields(withAll.outcome, now.outcome).length === 0
      return isSame ? judgement : { verdict: 'unresolved' }
    },
  }
}

function alone(context: OracleContext, original: Run): Oracle {
  return {
    async judge(trial) {
      const now = await context.run(trial)
      const verdict = judgeAlone(now, original, context.diagnosis, context.sameFailure)
      return { verdict, now, evidence: () => ({ failsWith: failsWith(now, context) }) }
    },
  }
}

function byWrongPart({ run, diagnosis }: OracleContext, piece: string): Oracle {
  const isFair = fairDeletions(
    diagnosis.inputs.map(({ flow }) => contentOf(flow)),
    piece,
  )
  return {
    isWeak: true,
    judge: async (trial) => ({
      verdict: isFair(trial.values()) ? judgeByWrongPart(await run(trial), piece) : 'unresolved',
      evidence: () => ({ stillProduces: piece }),
    }),
  }
}

function withBaseline(
  context: OracleContext,
  original: Run,
  originalBefore: Observation,
  revision: string,
): Oracle {
  const { diagnosis, run, runOnBaseline, sameFailure } = context
  const isFixed = diagnosis.kind === 'fixed'
  const first: Pair = { now: original, before: originalBefore }
  const comparesParts = isFixed && original.compared !== undefined && originalBefore.compared !== undefined
  const comparesThrows = isFixed && original.assertion !== undefined && expectsThrow(original.assertion)
  const runOld = async (trial: Trial, route?: Route): Promise<Observation> => {
    const reply = await runOnBaseline(trial, route)
    return 'observation' in reply ? reply.observation : { line: 'not reached' }
  }
  return {
    runsPerTrial: comparesParts ? 2 : 1,
    async judge(trial, route) {
      const now = await run(trial)
      const aloneVerdict = judgeAlone(now, original, diagnosis, sameFailure)
      const mayFail = comparesParts || comparesThrows ? now.line !== 'not reached' : aloneVerdict === 'fails'
      const before: Observation = mayFail ? await runOld(trial, route) : { line: 'not reached' }
      let verdict = aloneVerdict
      let answer: string | undefined
      if (comparesParts) {
        verdict = judgeAgainstBaseline({ now, before }, first)
        // A second run of each shows whether they disagree on more than a time or a random id.
        if (verdict === 'fails') {
          const again = { now: await run(trial), before: await runOld(trial, route) }
          verdict = judgeAgainstBaseline({ now, before }, first, again)
          answer = steadyAnswer(now, before, again.before)
        }
      } else if (comparesThrows) verdict = judgeThrows({ now, before }, first, [now.input, original.input])
      else if (mayFail && before.line !== 'passed') {
        verdict = isFixed && before.line === 'failed' ? 'passes' : 'unresolved'
      }
      const evidence = (): Evidence => ({
        failsWith: isFixed ? undefined : { ...failsWith(now, context), compared: undefined },
        baseline: {
          revision,
          before: diagnosis.kind === 'crash' ? showBriefly(before) : show(before),
          now:
            show(now) +
            (now.assertion?.matcher === 'toMatchObject' && now.compared ? `\n${ONLY_NAMED_KEYS}` : ''),
        },
      })
      return { verdict, now, before, evidence, answer }
    },
  }
}

function failsWith(
  run: Run,
  { diagnosis, place, sameFailure }: OracleContext,
): NonNullable<Evidence['failsWith']> {
  const { errorList, wrappedBy } = diagnosis
  const isSamePlace = !errorList && wrappedBy !== 'assertion' && !sameFailure
  // By now Vitest has replaced the error's own two sides with their printed forms.
  const sides = errorList || !run.assertion ? undefined : sidesOf(run.assertion)
  return toFailsWith(codeErrorOf(run, diagnosis), isSamePlace ? place : undefined, sides)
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
  return shown.length > LONGEST_ASIDE || shown === 'undefined' ? show({ line: 'passed' }) : shown
}
