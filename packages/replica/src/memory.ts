/** A search follows from its input, its options and its answers, so the answers are all there is to remember. */

import { areCompatible } from '@boildown/analysis'
import type { Answer, ResolvedPluginOptions, StoredKnownCause, Trial, Verdict } from '@boildown/api'
import { digest, maskSecrets } from '@boildown/formats'
import type { Start, VerdictLog } from '@boildown/protocol'
import type { Signature } from '@boildown/report'
import { type Search, type Searched, search } from './search.ts'

export interface Quest extends Omit<Search, 'session' | 'answers' | 'recalled'> {
  start: Start
  signature: Signature
  options: ResolvedPluginOptions
  original: Trial
  /** Whatever else the verdicts depend on. */
  judgement: string
  open(precedents: StoredKnownCause[]): Search['session'] | Promise<Search['session']>
}

const VERDICTS: Verdict[] = ['fails', 'passes', 'unresolved']
const REMEMBERED = 'This result is from an earlier run, and was checked again in this one.'

type Remembered = Searched & { memo: VerdictLog }

/** Replays the last search for this failure, or else starts from the known causes, or else from nothing. */
export async function searchOrRecall(quest: Quest): Promise<Remembered> {
  const { start, signature } = quest
  const key = keyOf(quest)
  const memo = start.memos.find((each) => each.key === key)
  const precedents = start.known.flatMap((each) =>
    areCompatible(each.signature, signature) ? each.precedent : [],
  )
  return (
    (memo && (await orForget(quest, () => recall(quest, memo)))) ??
    (precedents.length > 0 ? await orForget(quest, () => searchAnew(quest, key, precedents)) : undefined) ??
    searchAnew(quest, key, [])
  )
}

/** A short way that fails costs only its runs. A memo fails when the code has changed, or boildown has. */
async function orForget(
  quest: Quest,
  attempt: () => Promise<Remembered | undefined>,
): Promise<Remembered | undefined> {
  const found = await attempt().catch(() => undefined)
  if (found) return found
  quest.start.answers = []
  await quest.channel.request('forget', {})
  return undefined
}

async function searchAnew(quest: Quest, key: string, precedents: StoredKnownCause[]): Promise<Remembered> {
  const searched = await search({
    ...quest,
    session: await quest.open(precedents),
    answers: quest.start.answers,
  })
  return { ...searched, memo: memoOf(key, precedents, searched) }
}

async function recall(quest: Quest, memo: VerdictLog): Promise<Remembered | undefined> {
  const answers = [...memo.answers].map(
    (letter) => VERDICTS.find((each) => each[0] === letter) ?? 'unresolved',
  )
  const searched = await search({
    ...quest,
    session: await quest.open(memo.precedents),
    answers: quest.start.answers,
    recalled: { answers, lastKey: memo.lastKey },
  })
  if (!searched.outcome.confirmed) return undefined
  searched.report.caveat = REMEMBERED
  const next = memoOf(memo.key, memo.precedents, searched)
  return { ...searched, memo: next.answers.length > answers.length ? next : memo }
}

function memoOf(key: string, precedents: StoredKnownCause[], { log }: Searched): VerdictLog {
  const stop = log.findIndex(({ answer }) => answer === 'stop')
  const kept = stop < 0 ? log : log.slice(0, stop)
  const initial = ({ answer }: { answer: Answer }): string => answer.charAt(0)
  return { key, precedents, answers: kept.map(initial).join(''), lastKey: kept.at(-1)?.key ?? '' }
}

function keyOf({ original, signature, judgement, options }: Quest): string {
  const { format, grammar, algorithm, tuning, generalize, seed, maxRuns, setup } = options
  const settings = [format, grammar, algorithm, tuning, generalize, seed, maxRuns, setup !== undefined]
  // An edit above the throw moves it, and leaves the failure as it was.
  const failure = { ...signature, at: signature.at?.replace(/:\d+:\d+/, '') }
  const facts = JSON.stringify([original.key, failure, judgement, settings])
  return digest(facts + maskSecrets(original.text()), 16)
}
