/** The search for the edits that break one test. */
import type { Edit } from '@boildown/analysis'
import type { RedTest } from '@boildown/protocol'
import { type Fewest, fewest, type Judge } from '../fewest.ts'
import { unlessStopped } from '../file-runs.ts'
import type { LoadedChange } from './loaded-change.ts'
import type { Mixes, Subject } from './mixes.ts'

export interface Question {
  change: LoadedChange
  mixes: Mixes
  test: RedTest
  /** The test, or its minimal input. */
  subject: Subject
  weightOf(edit: Edit): number
  /** Results for other tests, and from earlier runs. */
  known: Fewest<Edit>[]
  /** They are run along in the last checks, since the same edits often break them. */
  waiting: Subject[]
}

export interface Answer extends Fewest<Edit> {
  isOnlyCause?: boolean | undefined
  isCutShort?: boolean
}

/** A search that a limit has ended is worth a report once it is down to so many hunks. */
const MOST_HUNKS_UNFINISHED = 4

export async function searchChange(question: Question): Promise<Answer | undefined> {
  const { change, mixes, subject } = question
  let best: Answer | undefined
  const judge: Judge<Edit> = async (items) => {
    const verdict = await mixes.judge(subject, change.oldWith(items))
    if (verdict === 'fails' && items.size < (best?.items.size ?? Infinity))
      best = { items, decisive: [], isCutShort: true }
    return verdict
  }
  const finished = await unlessStopped(searchToEnd(question, judge).then((answer) => ({ answer })))
  if (finished) return finished.answer
  return best && change.hunksOf(best.items).length <= MOST_HUNKS_UNFINISHED ? best : undefined
}

async function searchToEnd(question: Question, judge: Judge<Edit>): Promise<Answer | undefined> {
  const { change, mixes, subject, known, waiting } = question
  for (const result of known) {
    if ((await mixes.judge(subject, change.oldWith(result.items), waiting)) !== 'fails') continue
    const answer = await withUndoing(question, result)
    if (answer.isOnlyCause) return answer
  }
  const first = await fewestEdits(question, change.edits, judge)
  if (!first) return undefined
  const answer = await withUndoing(question, first)
  if (answer.isOnlyCause) return answer
  // Half of a refactoring can fail just as the real cause does, so that one is looked for without it.
  const rest = change.edits.filter((edit) => !first.decisive.includes(edit))
  const isLeft = (await mixes.judge(subject, change.nowWithout(first.decisive))) === 'fails'
  const second = isLeft ? await fewestEdits(question, rest, judge) : undefined
  const other = second && (await withUndoing(question, second))
  if (other?.isOnlyCause) return other
  return (await judge(new Set())) === 'passes' ? answer : undefined
}

/** Whole hunks first, and then the statements of large ones. The result has failed twice. */
async function fewestEdits(
  question: Question,
  items: Edit[],
  judge: Judge<Edit>,
): Promise<Fewest<Edit> | undefined> {
  const { change, mixes, test, subject, weightOf, waiting } = question
  const within = (
    all: Set<Edit>,
    needsOf: (edit: Edit) => Iterable<Edit>,
  ): Parameters<typeof fewest<Edit>>[0] => ({
    items: [...all],
    weightOf,
    needsOf: (edit) => [...needsOf(edit)].filter((other) => all.has(other)),
  })
  const hunks = await fewest(within(new Set(items), change.needsOfHunk), judge)
  if (!hunks) return undefined
  const isLarge = change.hunksOf(hunks.items).some((hunk) => hunk.length > 1 && !change.isSmall(hunk))
  const result = (isLarge && (await fewest(within(hunks.items, change.needsOf), judge))) || hunks
  const sources = change.oldWith(result.items)
  await mixes.run([subject, test, ...waiting], sources, { isLast: true })
  const holds =
    (await mixes.judge(subject, sources)) === 'fails' && (await mixes.see(test, sources))?.line === 'failed'
  return holds ? result : undefined
}

async function withUndoing(
  { change, mixes, test, subject, waiting }: Question,
  result: Fewest<Edit>,
): Promise<Answer> {
  const undone = await mixes.see(test, change.nowWithout(result.decisive), [subject, ...waiting], true)
  const isTold = undone?.line === 'passed' || undone?.failure?.isAsReported
  return { ...result, isOnlyCause: isTold ? undone.line === 'passed' : undefined }
}
