/** A search follows from its input, its options and its answers, so the answers are all there is to remember. */
import { createHash } from 'node:crypto'
import type { Answer, Precedent, ResolvedPluginOptions, Trial, Verdict } from '@boildown/api'
import type { Signature } from '@boildown/report'
import type { Memo, Start } from './protocol.ts'
import { type Search, type Searched, search } from './search.ts'
import { areCompatible } from './signature.ts'

export interface Quest extends Omit<Search, 'session' | 'answers' | 'recalled'> {
  start: Start
  signature: Signature
  options: ResolvedPluginOptions
  original: Trial
  /** Whatever else the verdicts depend on. */
  judgement: string
  open(precedents: Precedent[]): Search['session'] | Promise<Search['session']>
}

const VERDICTS: Verdict[] = ['fails', 'passes', 'unresolved']
const REMEMBERED = 'This result is from an earlier run, and was checked again in this one.'

/** Replays the last search for this failure if there was one. Where that no longer holds, it searches anew. */
export async function searchOrRecall(quest: Quest): Promise<Searched & { memo: Memo }> {
  const { start, signature } = quest
  const key = keyOf(quest)
  const memo = start.memos.find((each) => each.key === key)
  const recalled = memo && (await recall(quest, memo))
  if (recalled) return recalled
  const precedents = start.known.flatMap((each) =>
    areCompatible(each.signature, signature) ? each.precedent : [],
  )
  const searched = await search({ ...quest, session: await quest.open(precedents), answers: start.answers })
  return { ...searched, memo: memoOf(key, precedents, searched) }
}

async function recall(quest: Quest, memo: Memo): Promise<(Searched & { memo: Memo }) | undefined> {
  try {
    const answers = [...memo.answers].map(
      (letter) => VERDICTS.find((each) => each[0] === letter) ?? 'unresolved',
    )
    const searched = await search({
      ...quest,
      session: await quest.open(memo.precedents),
      answers: quest.start.answers,
      recalled: { answers, lastKey: memo.lastKey },
    })
    if (searched.outcome.confirmed) {
      const next = memoOf(memo.key, memo.precedents, searched)
      searched.report.caveat = REMEMBERED
      return { ...searched, memo: next.answers.length > answers.length ? next : memo }
    }
  } catch {
    // The code has changed, or the memo is from a version of boildown that searched in another way.
  }
  quest.start.answers = []
  await quest.channel.request('forget', {})
  return undefined
}

function memoOf(key: string, precedents: Precedent[], { log }: Searched): Memo {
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
  return createHash('sha256').update(facts).update(original.text()).digest('hex').slice(0, 16)
}
