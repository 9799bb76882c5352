/** Drives the engine for one failure, with the supervisor's leave for each run. */
import {
  type Answer,
  type Outcome,
  type Reduction,
  type SerialSession,
  type Trial,
  toReport,
} from '@boildown/api'
import type { Report } from '@boildown/report'
import type { Channel } from './channel.ts'
import type { DescribedInput } from './input/describe.ts'
import type { Evidence, Judgement, Oracle } from './oracle.ts'

/** Showing a result costs time, so the supervisor gets a large one only after it has halved. */
const CHEAP_TO_SHOW = 2000

export interface Search {
  session: SerialSession
  inputs: Pick<DescribedInput, 'name' | 'origin' | 'keysOnly'>[]
  oracle: Oracle
  channel: Channel
  /** The answers so far. After a restart they bring the search back to where it was. */
  answers: Answer[]
  /** How often the result must fail in the last check. */
  confirmations: number
}

export interface Searched {
  outcome: Outcome
  report: Report
}

export async function search({
  session,
  inputs,
  oracle,
  channel,
  answers,
  confirmations,
}: Search): Promise<Searched> {
  const reportOn = (result: Reduction, evidence: Evidence): Report =>
    toReport(inputs, result, { runs: 0, milliseconds: 0, ...evidence })
  const { sizeBefore } = session.best()
  let evidence: Evidence = {}
  let latest: Judgement | undefined
  let sizeSent = sizeBefore

  async function run(trial: Trial): Promise<Answer> {
    const size = session.best().sizeAfter
    const isNews = latest !== undefined && (size < CHEAP_TO_SHOW || size * 2 < sizeSent)
    const best = latest && isNews ? reportOn(session.best(), latest.evidence()) : undefined
    if (best) [latest, sizeSent] = [undefined, size]
    const progress = { sizeBefore, size, runs: answers.length }
    if ((await channel.request('trial', { purpose: trial.purpose, progress, best })) === 'stop') return 'stop'
    let judgement = await oracle.judge(trial, answers)
    if (trial.purpose === 'confirm') {
      for (let count = 1; count < confirmations && judgement.verdict === 'fails'; count++) {
        judgement = await oracle.judge(trial, answers)
      }
      if (judgement.verdict === 'fails') evidence = judgement.evidence()
    }
    if (trial.purpose === 'reduce' && judgement.verdict === 'fails') latest = judgement
    return judgement.verdict
  }

  const logged = answers.splice(0)
  let step = session.search.next()
  while (!step.done) {
    const trial = step.value
    const known = logged[answers.length]
    // What the report shows of the last check comes from this process.
    if (known === 'fails' && trial.purpose === 'confirm')
      evidence = (await oracle.judge(trial, answers)).evidence()
    else if (known === 'fails' && session.learnsFromRuns) await oracle.judge(trial, answers)
    const answer = known ?? (await run(trial))
    if (known === undefined) await channel.request('answer', { answer })
    answers.push(answer)
    step = session.search.next(answer)
  }
  return { outcome: step.value, report: reportOn(step.value, evidence) }
}
