/** The search for the edits that break one test. */
import type { Edit } from '@boildown/analysis'
import { debug } from '@boildown/debug'
import type { RedTest } from '@boildown/protocol'
import { type Fewest, fewest, type Judge, type Space } from '../fewest.ts'
import { LimitReached, unlessStopped } from '../file-runs.ts'
import { isolate } from './isolate.ts'
import type { LoadedChange } from './loaded-change.ts'
import type { Mixes, Subject } from './mixes.ts'

export interface Question {
  change: LoadedChange
  mixes: Mixes
  test: RedTest
  /** The test, or its minimal input. */
  subject: Subject
  weightOf(edit: Edit): number
  riskOf(edit: Edit): number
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

/** A change that takes more runs than this has too many hunks that need each other to be worth reading. */
const MOST_RUNS = 48

export async function searchChange(question: Question): Promise<Answer | undefined> {
  const { change, mixes, subject } = question
  const runsBefore = mixes.runsOf([subject])
  let best: Answer | undefined
  const judge: Judge<Edit> = async (items) => {
    if (mixes.runsOf([subject]) - runsBefore >= MOST_RUNS) throw new LimitReached()
    const verdict = await mixes.judge(subject, change.oldWith(items))
    debug('change', () => `${verdict} with ${change.hunksOf(items).length} hunks`)
    if (verdict === 'fails' && items.size < (best?.items.size ?? Infinity))
      best = { items, decisive: [...items], isCutShort: true }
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
  const first = await searchAmong(question, change.edits, judge)
  if (!first || first.isOnlyCause) return first
  // Half of a refactoring can fail just as the real cause does, so that one is looked for without it.
  const rest = change.edits.filter((edit) => !first.decisive.includes(edit))
  const isLeft = (await mixes.judge(subject, change.nowWithout(first.decisive))) === 'fails'
  const second = isLeft ? await searchAmong(question, rest, judge) : undefined
  if (second?.isOnlyCause) return second
  return isLeft && (await judge(new Set())) === 'passes' ? first : undefined
}

/** Whole hunks first, and then the statements of large ones. */
async function searchAmong(
  question: Question,
  edits: Edit[],
  judge: Judge<Edit>,
): Promise<Answer | undefined> {
  const { change, weightOf, riskOf } = question
  const spaceOf = (all: Set<Edit>, needsOf: Space<Edit>['needsOf']): Space<Edit> => {
    const needs = new Map(
      Array.from(all, (edit) => [edit, [...needsOf(edit)].filter((other) => all.has(other))]),
    )
    return { items: [...all], weightOf, needsOf: (edit) => needs.get(edit) ?? [] }
  }
  const { failing, suspect } = await isolate(spaceOf(new Set(edits), change.needsOfHunk), riskOf, judge)
  const hunks = suspect
    ? { items: failing, decisive: suspect }
    : await fewest(spaceOf(failing, change.needsOfHunk), judge)
  if (!hunks) return undefined
  const isLarge = change.hunksOf(hunks.items).some((hunk) => hunk.length > 1 && !change.isSmall(hunk))
  const statements = isLarge ? await fewest(spaceOf(hunks.items, change.needsOf), judge) : undefined
  const narrow = statements && (await confirmed(question, statements))
  if (narrow?.isOnlyCause) return narrow
  const whole = await confirmed(question, hunks)
  return whole?.isOnlyCause ? whole : (narrow ?? whole)
}

/** It must fail a second time, and break the user's own test too. */
async function confirmed(question: Question, result: Fewest<Edit>): Promise<Answer | undefined> {
  const { change, mixes, test, subject, waiting } = question
  const sources = change.oldWith(result.items)
  await mixes.run([subject, test, ...waiting], sources, { isLast: true })
  const holds =
    (await mixes.judge(subject, sources)) === 'fails' && (await mixes.see(test, sources))?.line === 'failed'
  return holds ? withUndoing(question, result) : undefined
}

async function withUndoing(
  { change, mixes, test, subject, waiting }: Question,
  result: Fewest<Edit>,
): Promise<Answer> {
  const undone = await mixes.see(test, change.nowWithout(result.decisive), [subject, ...waiting], true)
  const isTold = undone?.line === 'passed' || undone?.failure?.isAsReported
  return { ...result, isOnlyCause: isTold ? undone.line === 'passed' : undefined }
}
