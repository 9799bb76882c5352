/** Takes a target through the driver, and keeps the supervisor told, so that it can restart the search. */

import { areCompatible } from '@boildown/analysis'
import {
  Allocations,
  type Declined,
  type Evaluation,
  evaluateAll,
  isMixed,
  type Policy,
  type Reduced,
  reduceFailure,
  type Stop,
  type Target,
  type TrialRequest,
} from '@boildown/driver'
import { digest, maskSecrets } from '@boildown/formats'
import { type KeyedVerdictLog, type Launch, REPLICA_GRACE_MS, readLoaded } from '@boildown/protocol'
import { clock, type Report, type Signature } from '@boildown/report'
import { type ReplicaContext, secretsOf, type Work } from './context.ts'

export interface ReplicaTarget<E extends Evaluation> extends Pick<Target, 'inputs' | 'session' | 'isWeak'> {
  signature: Signature
  /** Whatever else the verdicts depend on. */
  judgement: string
  /** How long one run of the original takes. */
  milliseconds: number
  /** How often a trial that fails runs the test. */
  runsPerCheck?: number | undefined
  /** Counts the choices of inputs for one test. */
  choice?: number
  evaluate(request: TrialRequest): Promise<E>
  policy?: Pick<Policy<E>, 'needsRelevantInput' | 'needsGain' | 'runsPerTrial' | 'onMinimal'>
}

export type Supervised<E> = Reduced<E> & { log: KeyedVerdictLog | undefined }

/** Showing a result costs time, so the supervisor gets a large one only after it has halved. */
const CHEAP_TO_SHOW = 2000

/** A flaky test fails twice by chance too often, so a quick one is checked many times. */
const lastChecksFor = (milliseconds: number): number => (milliseconds < 30 ? 10 : 2)

export async function reduceSupervised<E extends Evaluation>(
  context: ReplicaContext,
  target: ReplicaTarget<E>,
  { checkpoint, spent, verdictLogs, known, stopAt }: Work['start'],
): Promise<Supervised<E> | Declined<E>> {
  const { channel, executor, launch } = context
  const { inputs, session, signature, choice = 0 } = target
  const key = keyOf(target, launch)
  const { sizeBefore } = session.best()
  const knownCauses = known.flatMap((each) =>
    areCompatible(each.signature, signature) ? each.knownCause : [],
  )
  const isSettled = inputs.length > 0 && !executor.isUnsteady && knownCauses.some((cause) => cause.isSettled)
  const allocations = new Allocations()
  const runsBefore = (spent.runs ?? 0) + executor.runs
  let progress = { sizeBefore, size: sizeBefore, runs: runsBefore }
  let newBest: (() => Report) | undefined
  let sizeSent = sizeBefore

  async function evaluate(request: TrialRequest): Promise<E | Stop> {
    const { trial, route } = request
    // The original has just been run, and a settled cause's result will be.
    if (!route && isSettled && !trial.mustRun)
      return { verdict: 'fails', runs: 0, milliseconds: target.milliseconds } as E
    if (route || trial.mustRun) {
      if (clock.now() >= stopAt && trial.purpose !== 'confirm') return { stoppedBy: 'totalTimeLimit' }
      const isNews = progress.size < CHEAP_TO_SHOW || progress.size * 2 < sizeSent
      const best = isNews ? newBest?.() : undefined
      if (best) [newBest, sizeSent] = [undefined, progress.size]
      channel.notify('trial', { progress, best })
      // If this candidate hangs, the supervisor must know that it had begun.
      await channel.flush()
    }
    if (allocations.isTooCostly(trial)) return { verdict: 'unresolved', runs: 0 } as E
    const { runs } = executor
    const noteAllocation = allocations.measure(trial)
    const evaluation = await target.evaluate(request)
    noteAllocation()
    return { ...evaluation, runs: executor.runs - runs }
  }

  const trials = reduceFailure<E>(
    {
      ...target,
      storedLog: verdictLogs.find((each) => each.key === key),
      knownCauses,
      isUnsteady: executor.isUnsteady,
    },
    {
      ...target.policy,
      timeLimit: launch.options.timeLimit,
      maxRuns: launch.options.maxRuns,
      graceMs: REPLICA_GRACE_MS,
      lastChecks: Math.max(2, Math.ceil(lastChecksFor(target.milliseconds) / (target.runsPerCheck ?? 1))),
      spent: { ...spent, runs: runsBefore },
      checkpoint: checkpoint?.choice === choice ? checkpoint : undefined,
      onSearch(begun, duration) {
        // Making the values of a large input can take far longer than running the test on them.
        const milliseconds = Math.max(duration, target.milliseconds)
        const name = inputs[0]?.name ?? 'test'
        channel.notify('search', {
          choice,
          ...begun,
          name,
          milliseconds,
          size: sizeBefore,
          secrets: secretsOf(context),
        })
      },
      scalesSampling: true,
      onAnswer: (answer, sampling) => channel.notify('answer', { answer, sampling }),
      onProgress(latest, gain) {
        progress = latest
        newBest = gain?.report ?? newBest
      },
    },
  )
  const conclusion = await evaluateAll(trials, evaluate)
  const tally = conclusion.kind === 'declined' ? conclusion.tally : undefined
  executor.isUnsteady ||= tally !== undefined && isMixed(tally)
  return conclusion.kind === 'declined'
    ? conclusion
    : { ...conclusion, log: conclusion.log && { ...conclusion.log, key } }
}

function keyOf<E extends Evaluation>(
  { session: { original }, signature, judgement }: ReplicaTarget<E>,
  { options, folder }: Launch,
): string {
  const { format, grammar, algorithm, tuning, generalize, seed, maxRuns, setup } = options
  const settings = [format, grammar, algorithm, tuning, generalize, seed, maxRuns, setup !== undefined]
  const facts = JSON.stringify([original.key, signature, judgement, settings, readLoaded(folder)])
  return digest(facts + maskSecrets(original.text()), 16)
}
