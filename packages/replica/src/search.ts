/** Drives the engine for one failure, with the supervisor's leave for each run. */

import type { DescribedInput, Example } from '@boildown/analysis'
import {
  Allocations,
  type Answer,
  type Outcome,
  type Reduction,
  type SerialSession,
  type Trial,
  toReport,
} from '@boildown/api'
import type { Channel } from '@boildown/protocol'
import type { Details, Report } from '@boildown/report'
import type { Evidence, Judgement, Oracle } from './oracle.ts'

/** Showing a result costs time, so the supervisor gets a large one only after it has halved. */
const CHEAP_TO_SHOW = 2000

/** After this many recalled answers. A replica that is silent for long is taken to hang. */
const SIGN_OF_LIFE = 20

export interface Search {
  session: SerialSession
  inputs: Pick<DescribedInput, 'name' | 'origin' | 'keysOnly'>[]
  oracle: Oracle
  channel: Channel
  /** The answers of this run so far. After a restart they bring the search back to where it was. */
  answers: Answer[]
  /** The answers of an earlier run, and its last trial. Only what is shown is run again. */
  recalled?: { answers: Answer[]; lastKey: string }
  /** How often the result must fail in the last check. */
  confirmations: number
}

export interface Searched {
  outcome: Outcome
  report: Report
  log: { key: string; answer: Answer }[]
  sizes: Details['sizes']
  /** The result, and the samples of its pattern that failed in this process. */
  examples: Example[]
}

/** Throws when the search takes another course than the one that is recalled. */
export async function search(given: Search): Promise<Searched> {
  const { session, inputs, oracle, channel, recalled, confirmations } = given
  const reportOn = (result: Reduction, evidence: Evidence): Report =>
    toReport(inputs, result, { runs: 0, milliseconds: 0, ...evidence })
  const { sizeBefore } = session.best()
  const logged = given.answers.values()
  const answers: Answer[] = []
  const keys: string[] = []
  const sizes: Details['sizes'] = [[0, sizeBefore]]
  const examples: Example[] = []
  const allocations = new Allocations()
  let evidence: Evidence = {}
  let latest: Judgement | undefined
  let sizeSent = sizeBefore
  let runs = 0
  let isPatternRecalled = false

  function note(trial: Trial, judgement: Judgement): void {
    if (judgement.verdict !== 'fails') return
    if (trial.purpose === 'reduce') latest = judgement
    if (trial.purpose === 'confirm') evidence = judgement.evidence()
    if (isShown(trial)) examples.push({ values: trial.values, answer: judgement.answer })
  }

  async function run(trial: Trial): Promise<Answer> {
    const size = session.best().sizeAfter
    const isNews = latest !== undefined && (size < CHEAP_TO_SHOW || size * 2 < sizeSent)
    const best = latest && isNews ? reportOn(session.best(), latest.evidence()) : undefined
    if (best) [latest, sizeSent] = [undefined, size]
    const progress = { sizeBefore, size, runs }
    if ((await channel.request('trial', { purpose: trial.purpose, progress, best })) === 'stop') return 'stop'
    if (allocations.isTooCostly(trial)) return 'unresolved'
    const noteAllocation = allocations.measure(trial)
    let judgement = await oracle.judge(trial, answers)
    noteAllocation()
    const repeats = trial.purpose === 'confirm' ? confirmations : 1
    for (let count = 1; count < repeats && judgement.verdict === 'fails'; count++) {
      judgement = await oracle.judge(trial, answers)
    }
    note(trial, judgement)
    return judgement.verdict
  }

  async function answerTo(trial: Trial): Promise<Answer> {
    const remembered = isShown(trial) ? undefined : recalled?.answers[answers.length]
    isPatternRecalled ||= remembered !== undefined && trial.purpose === 'generalize'
    const known = remembered ?? logged.next().value
    const answer = known ?? (await run(trial))
    if (remembered === undefined) runs++
    else if (answers.length % SIGN_OF_LIFE === 0) await channel.request('replaying', {})
    if (known === undefined) await channel.request('answer', { answer })
    // What the report shows of the last check comes from this process.
    else if (known === 'fails' && trial.purpose === 'confirm') note(trial, await oracle.judge(trial, answers))
    else if (known === 'fails' && session.learnsFromRuns) await oracle.judge(trial, answers)
    return answer
  }

  let step = session.search.next()
  while (!step.done) {
    const trial = step.value
    const answer = await answerTo(trial)
    const expected = recalled?.answers[answers.length] ?? answer
    const isLastRecalled = answers.length + 1 === recalled?.answers.length
    if ((answer !== expected && answer !== 'stop') || (isLastRecalled && trial.key !== recalled.lastKey)) {
      throw new Error('the search took another course')
    }
    answers.push(answer)
    keys.push(trial.key)
    step = session.search.next(answer)
    const size = session.best().sizeAfter
    if (size !== sizes.at(-1)?.[1] || trial.purpose === 'confirm') sizes.push([answers.length, size])
  }
  const outcome = recalled ? checkedPartOf(step.value, isPatternRecalled, answers) : step.value
  const log = answers.map((answer, index) => ({ answer, key: keys[index] ?? '' }))
  return { outcome, report: reportOn(outcome, evidence), log, sizes, examples }
}

const isShown = ({ purpose }: Trial): boolean => purpose === 'confirm' || purpose === 'recheck'

/** Of a recalled result, nothing is shown that this run did not see for itself. */
function checkedPartOf(outcome: Outcome, isPatternRecalled: boolean, answers: Answer[]): Outcome {
  const { pattern, passes } = outcome
  const samples = isPatternRecalled ? pattern?.rechecked : pattern?.samples
  return {
    ...outcome,
    pattern: pattern && samples && { ...pattern, samples },
    passes: answers.includes('stop') ? undefined : passes,
  }
}
