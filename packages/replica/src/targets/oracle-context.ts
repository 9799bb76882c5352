/** How an oracle runs a candidate on the new and the old code. */
import type { Diagnosis, Observation, Run } from '@boildown/analysis'
import type { Route, SetupOptions, Trial } from '@boildown/driver'
import { showValue } from '@boildown/formats'
import type { BaselineReply } from '@boildown/protocol'

export interface OracleContext {
  diagnosis: Diagnosis
  /** Where the user's run saw the failure. */
  place: string | undefined
  sameFailure: SetupOptions['sameFailure']
  root: string
  /** Old and new code may run at the same time. */
  mayOverlap: boolean
  /** `waitMs` is the time for each wait, in place of its own. */
  run(trial: Trial, waitMs?: number): Promise<Run>
  runOnBaseline(trial: Trial, route?: Route, waitMs?: number): Promise<BaselineReply>
}

/** In milliseconds. With no baseline, nothing shows how long a sound run of the failing wait takes. */
const LEAST_WAIT = { withBaseline: 30, alone: 100 }

/** A candidate's waits get twice the time that the original's needed. The first last check, and runs for a rate, have the real ones. */
export function withShortWaits(
  context: OracleContext,
  now: Observation,
  before: Observation | undefined,
): OracleContext {
  const waitMs =
    Math.ceil(2 * Math.max(now.waitedMs ?? 0, before?.waitedMs ?? 0)) +
    LEAST_WAIT[before ? 'withBaseline' : 'alone']
  const checked = new Set<string>()
  function waitFor({ purpose, key, mustRun }: Trial, side: string): number | undefined {
    if (mustRun) return undefined
    if (purpose !== 'confirm' || checked.has(side + key)) return waitMs
    checked.add(side + key)
    return undefined
  }
  return {
    ...context,
    run: (trial) => context.run(trial, waitFor(trial, 'now')),
    runOnBaseline: (trial, route) => context.runOnBaseline(trial, route, waitFor(trial, 'before')),
  }
}

type View = <Seen extends Observation>(observation: Seen) => Seen

/**
 * A query for `29 active members` can only say no to a smaller input. So what is compared is the text of all
 * elements at the place where one side found it, if the two pages differ there.
 */
export function pageView(now: Observation, before: Observation | undefined): View {
  const address = now.page?.found ?? before?.page?.found
  const textsOf = ({ page }: Observation): string[] => page?.texts[address ?? ''] ?? []
  if (!before?.page || !now.page || showValue(textsOf(now)) === showValue(textsOf(before)))
    return (same) => same
  const isOne = textsOf(now).length === 1 && textsOf(before).length === 1
  return (observation) => {
    if (!observation.page) return observation
    const texts = textsOf(observation)
    const compared = { value: isOne && texts.length === 1 ? texts[0] : texts }
    return { ...observation, compared, outcome: compared }
  }
}

export function viewing(context: OracleContext, view: View): OracleContext {
  return {
    ...context,
    run: async (trial) => view(await context.run(trial)),
    async runOnBaseline(trial, route) {
      const reply = await context.runOnBaseline(trial, route)
      return 'observation' in reply ? { ...reply, observation: view(reply.observation) } : reply
    },
  }
}
