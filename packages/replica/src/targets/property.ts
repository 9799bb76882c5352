/** A red test whose fast-check property failed. Each candidate is a run of the whole test, hooks and all. */

import { classOf, type PropertyFailure, propertyFailureIn } from '@boildown/analysis'
import {
  type Evaluation,
  errorOfAnswer,
  isFailure,
  type Trial,
  type TrialRequest,
  toFailsWith,
} from '@boildown/driver'
import { type Failure, failsAlike, field, isAssertionError, isSnapshotMismatch } from '@boildown/failure'
import { hasSecret } from '@boildown/formats'
import { measure, type Property } from '@boildown/generators'
import type { Finding, RedTest } from '@boildown/protocol'
import { reasons } from '@boildown/protocol'
import { declined, loadSetup, type ReplicaContext, sessionOptionsFor, type Work } from '../context.ts'
import { withDetails } from '../details.ts'
import type { PlainRun } from '../executor/executor.ts'
import { CandidateHooks, SeedReplayHooks, type Watched } from '../fast-check/hooks.ts'
import type { PropertyHooks } from '../fast-check/interceptor.ts'
import { declinedWithRate, probe, type Rerun, runUntil } from '../reruns.ts'
import type { RunTest } from '../runner-port.ts'
import { reduceSupervised } from '../supervised.ts'
import { recheck } from './counterexample.ts'

type RunWith = (hooks: PropertyHooks) => Promise<PlainRun>

export async function reduceProperty(
  context: ReplicaContext,
  { property: failure, counterexample }: RedTest & { property: PropertyFailure },
  runTest: RunTest,
  start: Work['start'],
): Promise<Finding> {
  const { executor, properties } = context
  const runWith: RunWith = async (hooks) => {
    properties.hooks = hooks
    const run = await executor.runPlain(runTest)
    properties.hooks = undefined
    return run
  }
  if (counterexample) return recheck(runWith, counterexample)
  const repeated = await repeat({ context, start }, runWith, failure)
  if ('kind' in repeated) return repeated
  const { intercepted, watch, ordinal } = repeated

  // Values are made by the arbitraries of the run that gets them, which may hold that run's fixtures.
  let current = intercepted.property
  const latest: Property & { arb: unknown } = {
    ...intercepted.methods,
    get arb(): unknown {
      return field(current, 'arb')
    },
  }
  const setup = await loadSetup(context)
  const options = { ...setup, ...sessionOptionsFor(context, setup) }
  const { session, inputs, first, hasSlipped, complete } = watch.open(latest, options)
  if (isSnapshotMismatch(first.error)) return declined(reasons.PROPERTY_SNAPSHOT)

  async function run(trial: Trial): Promise<PlainRun & { passed: boolean; failed?: Failure }> {
    const hooks = new CandidateHooks(ordinal, (property) => {
      current = property
      return trial.values()
    })
    const record = await runWith(hooks)
    const { answer } = hooks
    const failed = isFailure(answer) ? { error: errorOfAnswer(answer), input: trial.text() } : undefined
    return { ...record, passed: answer === null, failed }
  }

  const firstRun = await runUntil(
    { context, start },
    () => run(session.original),
    ({ passed }) => !passed,
  )
  const { failed: original, blocked, leaked, milliseconds } = firstRun
  if (blocked.length > 0) return declined(reasons.blocked(blocked))
  if (!original || !failsAlike(original, first, setup.sameFailure)) return declined(reasons.UNSTABLE)

  const evaluate = async ({ trial, route }: TrialRequest): Promise<Evaluation> => {
    const { failed, passed, ...record } = route || trial.mustRun ? await run(trial) : firstRun
    const isSound = record.blocked.length === 0 && (leaked || !record.leaked)
    const fails = failed !== undefined && failsAlike(failed, original, setup.sameFailure)
    return {
      verdict: isSound && fails ? 'fails' : isSound && passed ? 'passes' : 'unresolved',
      evidence: () => ({
        failsWith: toFailsWith(failed?.error, hasSlipped || setup.sameFailure ? undefined : failure.place),
      }),
    }
  }

  const isThrown = !isAssertionError(original.error) && failure.place !== undefined && !hasSlipped
  const signature = { ...(isThrown && { thrown: classOf(original.error), at: failure.place }), calls: [] }
  const conclusion = await reduceSupervised(
    context,
    { inputs, session, signature, judgement: `property ${failure.seed}`, milliseconds, evaluate },
    // A known cause's input may be none that these arbitraries can make.
    { ...start, known: [] },
  )
  if (conclusion.kind === 'declined') {
    const { code, tally } = conclusion
    const reason = reasons.forCode(code, 'the input')
    return tally && tally.runs > 1 ? declinedWithRate(reason, tally) : declined(reason)
  }
  const { outcome, report, log: verdictLog } = conclusion
  return withDetails({ ...conclusion, report: complete(report, outcome) }, signature, () => {
    // The choices may spell it out.
    if (outcome.inputs.some(({ shown }) => hasSecret(shown))) return { reusable: { verdictLog } }
    const { choices } = outcome
    const { hash } = measure(outcome.inputs.map((input) => input.value()))
    return { reusable: { verdictLog, seed: failure, counterexample: choices && { ordinal, choices, hash } } }
  })
}

type Repeated = (Watched & { ordinal: number }) | Finding

/** The seed is tried first. A test with a random generator of its own fails again only if it fixes the seed itself. */
async function repeat(work: Rerun, runWith: RunWith, failure: PropertyFailure): Promise<Repeated> {
  const withSeed = (): Promise<Repeated | undefined> => replay(runWith, new SeedReplayHooks(failure), failure)
  let repeated = (await withSeed()) ?? (await replay(runWith, new SeedReplayHooks(undefined), failure))
  if (repeated) return repeated
  const tally = await probe(work, async () => {
    work.context.channel.notify('alive', {})
    const again = await withSeed()
    repeated ??= again
    return again !== undefined
  })
  return (work.context.executor.isUnsteady && repeated) || { kind: 'unrepeated', tally }
}

/** Undefined if the property does not fail on the value that it failed on in the user's run. */
async function replay(
  runWith: RunWith,
  hooks: SeedReplayHooks,
  failure: PropertyFailure,
): Promise<Repeated | undefined> {
  const { errors, blocked } = await runWith(hooks)
  const isRepeated = errors.some(
    (error) => propertyFailureIn(String(field(error, 'message')))?.index === failure.index,
  )
  if (blocked.length > 0) return declined(reasons.blocked(blocked))
  const all = [...hooks.watched.values()]
  if (all.length === 0) return declined(reasons.PROPERTY_UNSEEN)
  if (!isRepeated) return undefined
  const ordinal = all.findLastIndex(({ watch }) => watch.steps.length > 0)
  const watched = all[ordinal]
  return watched
    ? { ...watched, ordinal }
    : { kind: 'no input', reason: 'fast-check did not shrink, as with endOnFailure.' }
}
