// Blind cuts of a text, for what its tree has no node for.
import type { Focus } from '../focus.ts'
import type { Proposals } from '../gate.ts'
import { inChunks } from './chunks.ts'
import { type Item, Remains } from './delete.ts'
import { simplifySome } from './simplify.ts'

/** In a text this short that the tree passes have been through, most tokens are needed. */
const FEW = 24
const LONGEST_WINDOW = 3
/** In a shorter text, filler that takes the place of only a part is no plainer to read. */
const LONG = 60
const FILLER_PATIENCE = 8
/** The patience for a whole and its two halves. */
const HALVES = 2
/** Half of one may do as well, but nobody would know it. */
const ENTITY = /&#?\w{1,30};/g
const WORD_CHARACTER = /^[\p{L}\p{N}_]$/u
/** Needed as it is, unless it can lose a letter. */
const PLAIN_WORD = /^(?:[A-Z]{2,12}|[A-Z]?[a-z]{1,12})$/

const wordingOf = (items: readonly Item[]): string => items.map(({ child }) => child.wording ?? '').join('')

/** Whether every bracket and quote in it has its partner there too. */
function isBalanced(text: string): boolean {
  const count = (mark: string): number => text.split(mark).length - 1
  const isPaired = ([opening = '', closing = '']: string): boolean =>
    count(opening) === count(closing) && text.indexOf(opening) <= text.indexOf(closing)
  return ['()', '[]', '{}'].every(isPaired) && [...'"\'`'].every((quote) => count(quote) % 2 === 0)
}

/** For a token that is no node, such as `async` or `;`, and for neighbours that only go together: `+ 1`. */
export function* deleteTokens(focus: Focus): Proposals {
  const remains = new Remains(focus)
  function* without(chunk: readonly Item[]): Proposals<boolean> {
    const text = wordingOf(chunk)
    return (chunk.length > FEW || isBalanced(text)) && (yield* remains.without(chunk))
  }
  if (remains.optional().length < 2) return
  yield* inChunks(focus, remains.optional(), without, { skipsWhole: true, singlyUpTo: FEW })

  const isSpent = focus.startPatience()
  for (let width = 2; width <= LONGEST_WINDOW; width++) {
    let tokens = remains.optional()
    for (let start = tokens.length - width; start >= 0 && !isSpent(); start--) {
      const window = tokens.slice(start, start + width)
      if (window.length === width && (yield* without(window))) tokens = remains.optional()
    }
  }
}

/** For part of a word, half of a pair of brackets, or white space that only partly matters. */
export function* deleteCharacters(focus: Focus): Proposals {
  const remains = new Remains(focus)
  const without = (chunk: readonly Item[]): Proposals<boolean> => remains.without(chunk)
  const characters = remains.optional()
  const entities = entitiesIn(characters)
  const inEntity = new Set(entities.flat())
  const { words, gaps, others } = sortOut(characters, inEntity)
  for (const entity of entities.slice(0, FEW)) yield* without(entity.slice(1))

  const isSpent = focus.startPatience()
  for (const word of words.sort((a, b) => b.length - a.length)) {
    if (isSpent()) break
    let rest: Item[] | undefined = PLAIN_WORD.test(wordingOf(word)) ? undefined : word
    for (const index of new Set([word.length - 1, 0, word.length >> 1])) {
      if (!rest && (yield* without(word.slice(index, index + 1)))) rest = word.toSpliced(index, 1)
    }
    if (rest) yield* inChunks(focus, rest, without, { skipsWhole: rest.length > 1 })
  }
  yield* inChunks(focus, others, without, { singlyUpTo: FEW, skipsWhole: others.length > 1 })
  // A text that keeps only some of its spaces is harder to read than one that keeps them all.
  if (gaps.length > 0) yield* without(gaps)
}

/** For a long text of which only the length matters. Any cut of filler is like any other, which saves runs. */
export function* fillLong(focus: Focus): Proposals {
  if (focus.node.size >= LONG) yield* simplifySome(focus, () => true, HALVES)
}

/** For words of which only the length matters. */
export function* fill(focus: Focus): Proposals {
  const isLetter = focus.node.children.map(({ wording = '' }) => WORD_CHARACTER.test(wording))
  // A letter on its own is a name, which should stay apart from the others.
  const isInWord = (index: number): boolean =>
    !!(isLetter[index] && (isLetter[index - 1] || isLetter[index + 1]))
  yield* simplifySome(focus, isInWord, focus.node.size < LONG ? 0 : FILLER_PATIENCE)
  yield* simplifySome(focus, () => true, 0)
}

function entitiesIn(characters: readonly Item[]): Item[][] {
  const initials = characters.map(({ child }) => child.wording?.charAt(0) ?? ' ').join('')
  return Array.from(initials.matchAll(ENTITY), ({ 0: { length }, index }) =>
    characters.slice(index, index + length),
  )
}

/** A gap is a single space between two visible characters. One between a word and a quote always stays. */
function sortOut(
  characters: readonly Item[],
  ignored: ReadonlySet<Item>,
): { words: Item[][]; gaps: Item[]; others: Item[] } {
  const [words, gaps, others]: [Item[][], Item[], Item[]] = [[], [], []]
  const at = (index: number): string => characters[index]?.child.wording ?? ''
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
