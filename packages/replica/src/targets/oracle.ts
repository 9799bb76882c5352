/** Chooses how the candidates of one failure are judged, and says what the report shows of it. */

import type { Observation } from '@boildown/analysis'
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
  type Trial,
  toFailsWith,
} from '@boildown/driver'
import { describePlace, differingFields, fairDeletions, sameError } from '@boildown/failure'
import { showValue, sizeOf } from '@boildown/formats'
import type { BaselineReply } from '@boildown/protocol'

import { type OracleContext, pageView, viewing, withShortWaits } from './oracle-context.ts'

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
  runsPerTrial?: number | undefined
  /** Nothing can confirm its verdicts, so the search may only delete. */
  isWeak?: boolean
  /** Why its baseline has turned out to be none, where it needs one. */
  objection?(): string | undefined
}

/** Gives the reason that there is no baseline, when a fixed expectation cannot be judged without one. */
export function chooseOracle(given: OracleContext, first: Run, baseline: BaselineReply): Oracle | string {
  const before = 'revision' in baseline ? baseline.observation : undefined
  const view = pageView(first, before)
  const context = viewing(withShortWaits(given, first, before), view)
  const original = view(first)
  const compared =
    'revision' in baseline &&
    unlessBaselineFails(
      withBaseline(context, original, view(baseline.observation), baseline.revision),
      context.diagnosis.kind === 'fixed' && !original.serverError ? undefined : alone(context, original),
      baseline.revision,
    )
  if (original.serverError) return byServerError(context, original, compared || undefined)
  if (compared) return compared
  if (context.diagnosis.kind !== 'fixed') return alone(context, original)
  const piece = findWrongPart(original)
  return piece === undefined
    ? 'unavailable' in baseline
      ? baseline.unavailable
      : ''
    : byWrongPart(context, piece)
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
      // A second run that must fail too would square the rate. The candidate's options were checked before.
      if (trial.mustRun && trial.purpose === 'confirm') return judgement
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

/** An unsteady test may have passed on the old code by chance. Once it fails there too, `fallback` judges. */
function unlessBaselineFails(compared: Oracle, fallback: Oracle | undefined, revision: string): Oracle {
  let hasFailed = false
  return {
    ...compared,
    objection: () => (hasFailed && !fallback ? `the test fails at times on ${revision} too.` : undefined),
    async judge(trial, route) {
      const judgement = hasFailed ? undefined : await compared.judge(trial, route)
      hasFailed ||= !route && trial.mustRun === true && judgement?.before?.line === 'failed'
      if (judgement && !hasFailed) return judgement
      return fallback?.judge(trial, route) ?? { verdict: 'unresolved' }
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

/** The exception behind a 500 is a crash like any other. */
function byServerError({ run, root }: OracleContext, original: Run, compared: Oracle | undefined): Oracle {
  return {
    runsPerTrial: compared?.runsPerTrial,
    async judge(trial, route) {
      const judgement: Judgement = (await compared?.judge(trial, route)) ?? {
        verdict: 'fails',
        now: await run(trial),
      }
      const { serverError: error, line, input = '' } = judgement.now ?? {}
      if (judgement.verdict !== 'fails') return judgement
      if (!error) return { verdict: line === 'passed' ? 'passes' : 'unresolved' }
      if (
        line !== 'failed' ||
        !sameError({ error, input }, { error: original.serverError, input: original.input })
      )
        return { verdict: 'unresolved' }
      return {
        ...judgement,
        evidence: () => ({
          ...judgement.evidence?.(),
          failsWith: toFailsWith(error, describePlace(error, root)),
        }),
      }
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
  const { diagnosis, run, runOnBaseline, sameFailure, mayOverlap: overlaps } = context
  const isFixed = diagnosis.kind === 'fixed'
  const first: Pair = { now: original, before: originalBefore }
  const comparesParts = isFixed && original.compared !== undefined && originalBefore.compared !== undefined
  const comparesThrows = isFixed && original.assertion !== undefined && expectsThrow(original.assertion)
  const runOld = async (trial: Trial, route?: Route): Promise<Observation> => {
    const reply = await runOnBaseline(trial, route)
    return 'observation' in reply ? reply.observation : { line: 'not reached' }
  }
  /** Undefined until a second run has been made. */
  let isSteady: boolean | undefined
  const startOld = (trial: Trial, route?: Route): (() => Promise<Observation>) => {
    const started = overlaps ? runOld(trial, route) : undefined
    return () => started ?? runOld(trial, route)
  }
  return {
    runsPerTrial: comparesParts ? 2 : 1,
    async judge(trial, route) {
      const old = startOld(trial, route)
      const now = await run(trial)
      const aloneVerdict = judgeAlone(now, original, diagnosis, sameFailure)
      const mayFail = comparesParts || comparesThrows ? now.line !== 'not reached' : aloneVerdict === 'fails'
      const before: Observation = mayFail || overlaps ? await old() : { line: 'not reached' }
      let verdict = aloneVerdict
      let answer: string | undefined
      if (comparesParts) {
        verdict = judgeAgainstBaseline({ now, before }, first)
        // A second run of each shows whether they disagree on more than a time or a random id.
        // Where runs are counted, the new code is run once, since its chance failure would pass for such an id.
        if (verdict === 'fails' && !(isSteady && trial.purpose === 'generalize')) {
          const oldAgain = startOld(trial, route)
          const again = { now: trial.mustRun ? now : await run(trial), before: await oldAgain() }
          verdict = judgeAgainstBaseline({ now, before }, first, again)
          isSteady = isSteady !== false && isRepeated(now, again.now) && isRepeated(before, again.before)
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

const isRepeated = (first: Observation, second: Observation): boolean =>
  differingFields(first.compared, second.compared).length === 0

function failsWith(
  run: Run,
  { diagnosis, place, sameFailure }: OracleContext,
): NonNullable<Evidence['failsWith']> {
  const { errorList, wrappedBy } = diagnosis
  const isSamePlace = !errorList && wrappedBy !== 'assertion' && !sameFailure
  // By now Vitest has replaced the error's own two sides with their printed forms.
  const sides = errorList || !run.assertion ? undefined : sidesOf(run.assertion)
  const shown = toFailsWith(codeErrorOf(run, diagnosis), isSamePlace ? place : undefined, sides)
  return sides ? shown : { ...shown, compared: undefined }
}

function show({ outcome }: Observation): string {
  if (outcome === undefined) return 'does not throw'
  if ('threw' in outcome) return `throws ${outcome.shown}`
  return typeof outcome.value === 'string' && outcome.value.includes('\n')
    ? outcome.value
    : showValue(outcome.value)
}

/** Beside a crash, what the old code gave matters less than that it gave something. */
function showBriefly(observation: Observation): string {
  const shown = show(observation)
  return shown.length > LONGEST_ASIDE || shown === 'undefined' ? show({ line: 'passed' }) : shown
}

export const showsNoDifference = ({ baseline }: Evidence): boolean =>
  baseline !== undefined && baseline.before === baseline.now
