// Helps to delete a definition from a schema, by pointing its uses at another name.
import type { Token } from './tokens.ts'

const WORD = /[\p{L}_][\p{L}\p{N}_]*/gu
const WORD_AFTER_MARK = /([^\s\p{L}\p{N}_])[ \t]*([\p{L}_][\p{L}\p{N}_]*)/gu
const LONGEST_HEADING = 5

/** The name that each part defines: in `type User {`, the first word that no other part has in that position. */
export function definedNames(text: string, parts: readonly (readonly Token[])[]): (string | undefined)[] {
  const headings = parts.map((tokens) => headingOf(text, tokens))
  const counts = tally(headings.flatMap((words) => words.map((word, index) => `${index} ${word}`)))
  return headings.map((words) =>
    words.find((word, index) => index > 0 && counts.get(`${index} ${word}`) === 1),
  )
}

function headingOf(text: string, tokens: readonly Token[]): string[] {
  const start = tokens.findIndex(({ type }) => type !== 'quoted' && type !== 'comment')
  const rest = tokens.slice(start)
  const isProse =
    rest.length > LONGEST_HEADING && !rest.some((token) => /[{(=]/.test(text.charAt(token.start)))
  const length = rest.findIndex(({ type }) => type !== 'word')
  const words = isProse ? [] : rest.slice(0, length < 0 ? undefined : length)
  return words.slice(0, LONGEST_HEADING).map((word) => text.slice(word.start, word.end))
}

/**
 * A built-in name, such as `String`, to refer to in place of a defined one: the commonest word that
 * nothing defines and that follows the mark which defined names most often follow.
 */
export function standInFor(text: string, names: ReadonlySet<string | undefined>): string | undefined {
  const uses = Array.from(text.matchAll(WORD_AFTER_MARK), ([, mark = '', word = '']) => ({ mark, word }))
  const usualMark = commonest(uses.filter(({ word }) => names.has(word)).map(({ mark }) => mark))
  return commonest(
    uses.filter(({ mark, word }) => mark === usualMark && !names.has(word)).map(({ word }) => word),
  )
}

export function redirect(text: string, names: ReadonlySet<string | undefined>, standIn: string): string {
  return text.replace(WORD, (word) => (names.has(word) ? standIn : word))
}

function tally(items: readonly string[]): Map<string, number> {
  const counts = new Map<string, number>()
  for (const item of items) counts.set(item, (counts.get(item) ?? 0) + 1)
  return counts
}

function commonest(items: readonly string[]): string | undefined {
  return [...tally(items)].sort(([, a], [, b]) => b - a)[0]?.[0]
}
