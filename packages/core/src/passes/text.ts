// Passes that cut a text without regard to its syntax, for what its tree has no node for.
import type { Cursor } from '../cursor.ts'
import type { Proposals } from '../gate.ts'
import type { Node } from '../node.ts'
import { inChunks } from './chunks.ts'
import { type ChildItem, RemainingChildren } from './delete.ts'
import { simplifySome } from './simplify.ts'

/** Up to this many tokens are tried one by one, since most that the tree passes have left are needed. */
const FEW = 24
const LONGEST_WINDOW = 3
/** Filler is `a` or `0` in place of other characters. A shorter text is no easier to read when part filler. */
const LONG = 60
const FILLER_MAX_STALL = 8
/** A stall limit that allows a try of the whole and of its two halves. */
const HALVES = 2
const WORD_CHARACTER = /^[\p{L}\p{N}_]$/u
/** A word like this is kept whole, unless deleting one of its letters succeeds. */
const PLAIN_WORD = /^(?:[A-Z]{2,12}|[A-Z]?[a-z]{1,12})$/

const textOf = (items: readonly ChildItem[]): string => items.map(({ child }) => child.text ?? '').join('')

/** Whether every bracket and quote in it has its partner there too. */
function isBalanced(text: string): boolean {
  const count = (mark: string): number => text.split(mark).length - 1
  const isPaired = ([opening = '', closing = '']: string): boolean =>
    count(opening) === count(closing) && text.indexOf(opening) <= text.indexOf(closing)
  return ['()', '[]', '{}'].every(isPaired) && [...'"\'`'].every((quote) => count(quote) % 2 === 0)
}

/** For a token that is no node, such as `async` or `;`, and for neighbours that only go together: `+ 1`. */
export function* deleteTokens(cursor: Cursor): Proposals {
  const remaining = new RemainingChildren(cursor)
  function* without(chunk: readonly ChildItem[]): Proposals<boolean> {
    const text = textOf(chunk)
    return (chunk.length > FEW || isBalanced(text)) && (yield* remaining.without(chunk))
  }
  if (remaining.optional().length < 2) return
  yield* inChunks(cursor, remaining.optional(), without, { skipsWhole: true, singlyUpTo: FEW })

  const isStalled = cursor.watchStall()
  for (let width = 2; width <= LONGEST_WINDOW; width++) {
    let tokens = remaining.optional()
    for (let start = tokens.length - width; start >= 0 && !isStalled(); start--) {
      const window = tokens.slice(start, start + width)
      if (window.length === width && (yield* without(window))) tokens = remaining.optional()
    }
  }
}

/** For part of a word, half of a pair of brackets, or white space that only partly matters. */
export function* deleteCharacters(cursor: Cursor): Proposals {
  const remaining = new RemainingChildren(cursor)
  const without = (chunk: readonly ChildItem[]): Proposals<boolean> => remaining.without(chunk)
  const characters = remaining.optional()
  const escapes = escapesIn(characters, cursor.node)
  const inEscape = new Set(escapes.flat())
  const { words, gaps, others } = classify(characters, inEscape)
  for (const items of escapes.slice(0, FEW)) yield* without(items.slice(1))

  const isStalled = cursor.watchStall()
  for (const word of words.sort((a, b) => b.length - a.length)) {
    if (isStalled()) break
    let rest: ChildItem[] | undefined = PLAIN_WORD.test(textOf(word)) ? undefined : word
    for (const index of new Set([word.length - 1, 0, word.length >> 1])) {
      if (!rest && (yield* without(word.slice(index, index + 1)))) rest = word.toSpliced(index, 1)
    }
    if (rest) yield* inChunks(cursor, rest, without, { skipsWhole: rest.length > 1 })
  }
  yield* inChunks(cursor, others, without, { singlyUpTo: FEW, skipsWhole: others.length > 1 })
  // A text that keeps only some of its spaces is harder to read than one that keeps them all.
  if (gaps.length > 0) yield* without(gaps)
}

/** For a long text of which only the length matters. Equal cuts of filler hit the cache, which saves runs. */
export function* fillLong(cursor: Cursor): Proposals {
  if (cursor.node.size >= LONG) yield* simplifySome(cursor, () => true, HALVES)
}

/** For words of which only the length matters. */
export function* fill(cursor: Cursor): Proposals {
  const isLetter = cursor.node.children.map(({ text = '' }) => WORD_CHARACTER.test(text))
  // A letter on its own is a name, which should stay apart from the others.
  const isInWord = (index: number): boolean =>
    !!(isLetter[index] && (isLetter[index - 1] || isLetter[index + 1]))
  yield* simplifySome(cursor, isInWord, cursor.node.size < LONG ? 0 : FILLER_MAX_STALL)
  yield* simplifySome(cursor, () => true, 0)
}

function escapesIn(characters: readonly ChildItem[], { escapes }: Node): ChildItem[][] {
  const initials = characters.map(({ child }) => child.text?.charAt(0) ?? ' ').join('')
  return Array.from(escapes ? initials.matchAll(escapes) : [], ({ 0: { length }, index }) =>
    characters.slice(index, index + length),
  )
}

/** Sorts characters into words, single spaces and the rest. A space between a word and a quote is in none. */
function classify(
  characters: readonly ChildItem[],
  ignored: ReadonlySet<ChildItem>,
): { words: ChildItem[][]; gaps: ChildItem[]; others: ChildItem[] } {
  const [words, gaps, others]: [ChildItem[][], ChildItem[], ChildItem[]] = [[], [], []]
  const at = (index: number): string => characters[index]?.child.text ?? ''
  const isInWord = (index: number): boolean => WORD_CHARACTER.test(at(index))
  characters.forEach((item, index) => {
    if (ignored.has(item)) return
    const around = at(index - 1) + at(index + 1)
    if (isInWord(index) && isInWord(index - 1)) words.at(-1)?.push(item)
    else if (isInWord(index) && isInWord(index + 1)) words.push([item])
    else if (at(index) !== ' ' || !/^\S\S$/u.test(around)) others.push(item)
    else if (!/\w['"]|['"]\w/.test(around)) gaps.push(item)
  })
  return { words, gaps, others }
}
