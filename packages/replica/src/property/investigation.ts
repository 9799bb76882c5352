/** The new replica's work on a test whose property failed. Each candidate is a run of the whole test, hooks and all. */

import { classOf, type PropertyFailure, partOf, propertyFailureIn } from '@boildown/analysis'
import {
  errorOf,
  type Failure,
  failsAlike,
  isAssertionError,
  isFailure,
  isSnapshotMismatch,
  type Trial,
  toFailsWith,
} from '@boildown/api'
import { hasSecret } from '@boildown/formats'
import { measure, type Property } from '@boildown/generators'
import type { Finding, RedTest, Start } from '@boildown/protocol'
import { reasons } from '@boildown/protocol'
import {
  confirmationsFor,
  declined,
  loadSetup,
  type ReplicaContext,
  secretsOf,
  sessionOptionsFor,
} from '../investigation.ts'
import { withKeepsakes } from '../keepsakes.ts'
import { searchOrRecall } from '../memory.ts'
import type { Judgement } from '../oracle.ts'
import type { PlainRun } from '../play/stage.ts'
import type { RunTest } from '../runner-port.ts'
import { recheck } from './counterexample.ts'
import type { Tapper } from './tap.ts'
import { Repeater, Substituter, type Watched } from './tappers.ts'

type Play = (tapper: Tapper) => Promise<PlainRun>

export async function investigateProperty(
  context: ReplicaContext,
  { property: failure, counterexample }: RedTest & { property: PropertyFailure },
  runTest: RunTest,
  start: Start,
): Promise<Finding> {
  const { launch, stage, channel, properties } = context
  const play: Play = async (tapper) => {
    properties.tapper = tapper
    const run = await stage.runPlain(runTest)
    properties.tapper = undefined
    return run
  }
  if (counterexample) return recheck(play, counterexample)
  const repeated = await repeat(play, failure)
  if ('kind' in repeated) return repeated
  const { tapped, watch, ordinal } = repeated

  // Values are made by the arbitraries of the run that gets them, which may hold that run's fixtures.
  let current = tapped.property
  const latest: Property & { arb: unknown } = {
    ...tapped.methods,
    get arb(): unknown {
      return partOf(current, 'arb')
    },
  }
  const setup = await loadSetup(context)
  const open = () => watch.open(latest, { ...setup, ...sessionOptionsFor(context, setup) })
  const { session, inputs, first, hasSlid, complete } = open()
  if (isSnapshotMismatch(first.error)) return declined(reasons.PROPERTY_SNAPSHOT)

  async function run(trial: Trial): Promise<PlainRun & { passed: boolean; failed?: Failure }> {
    const substituter = new Substituter(ordinal, (property) => {
      current = property
      return trial.values()
    })
    const played = await play(substituter)
    const { answer } = substituter
    const failed = isFailure(answer) ? { error: errorOf(answer), input: trial.text() } : undefined
    return { ...played, passed: answer === null, failed }
  }

  const { failed: original, blocked, isUntidy, milliseconds } = await run(session.original)
  if (blocked.length > 0) return declined(reasons.blocked(blocked))
  if (!original || !failsAlike(original, first, setup)) return declined(reasons.UNSTABLE)

  const judge = async (trial: Trial): Promise<Judgement> => {
    const { failed, passed, ...played } = await run(trial)
    const isSound = played.blocked.length === 0 && (isUntidy || !played.isUntidy)
    const fails = failed !== undefined && failsAlike(failed, original, setup)
    return {
      verdict: isSound && fails ? 'fails' : isSound && passed ? 'passes' : 'unresolved',
      evidence: () => ({
        failsWith: toFailsWith(failed?.error, hasSlid || setup.sameFailure ? undefined : failure.place),
      }),
    }
  }

  await channel.request('search', {
    name: inputs[0]?.name ?? '',
    milliseconds,
    secrets: secretsOf(context),
  })
  const isThrown = !isAssertionError(original.error) && failure.place !== undefined && !hasSlid
  const signature = { ...(isThrown && { thrown: classOf(original.error), at: failure.place }), calls: [] }
  const sessions = [session]
  const searched = await searchOrRecall({
    // A precedent's input may be none that these arbitraries can make.
    start: { ...start, known: [] },
    signature,
    inputs,
    oracle: { judge },
    channel,
    options: launch.options,
    original: session.original,
    judgement: `property ${failure.seed}`,
    confirmations: confirmationsFor(milliseconds),
    async open() {
      const unused = sessions.pop()
      if (unused) return unused
      const another = open().session
      await run(another.original)
      return another
    },
  })
  const { outcome, report, memo } = searched
  if (!outcome.confirmed) return declined(reasons.UNSTABLE)
  const completed = complete(report, outcome)
  completed.caveat ??= report.caveat
  return withKeepsakes({ ...searched, report: completed }, signature, () => {
    // The choices may spell it out.
    if (outcome.inputs.some(({ shown }) => hasSecret(shown))) return { legacy: { memo } }
    const { choices } = outcome
    const { hash } = measure(outcome.inputs.map((input) => input.value()))
    return { legacy: { memo, seed: failure, counterexample: choices && { ordinal, choices, hash } } }
  })
}

/** The seed is tried first. A test with a random generator of its own fails again only if it fixes the seed itself. */
async function repeat(
  play: Play,
  failure: PropertyFailure,
): Promise<(Watched & { ordinal: number }) | Finding> {
  for (const repeater of [new Repeater(failure), new Repeater(undefined)]) {
    const { errors, blocked } = await play(repeater)
    const isRepeated = errors.some(
      (error) => propertyFailureIn(String(partOf(error, 'message')))?.index === failure.index,
    )
    if (blocked.length > 0) return declined(reasons.blocked(blocked))
    const all = [...repeater.watched.values()]
    if (all.length === 0) return declined(reasons.PROPERTY_UNSEEN)
    if (!isRepeated) continue
    const ordinal = all.findLastIndex(({ watch }) => watch.steps.length > 0)
    const watched = all[ordinal]
    // Nothing was shrunk, so `endOnFailure` is set.
    return watched ? { ...watched, ordinal } : { kind: 'no input' }
  }
  return { kind: 'unrepeated' }
}
