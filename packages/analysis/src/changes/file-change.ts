/** The difference between two versions of a file, as edits that can be made one by one. */

import { lazyModule } from '@boildown/formats'
import type * as Diff from 'diff'
import { withoutPreamble } from '../instrument/syntax.ts'
import { IMPORT, type Item, type List, type Range, readItems, readLines } from './items.ts'

export const diff = lazyModule<typeof Diff>('diff')

/** One item that was added, removed or replaced, or the frame around lists that have edits of their own. */
export interface Edit {
  change: FileChange
  before?: Item | undefined
  after?: Item | undefined
  isFrame: boolean
  /** Where it is in the new text. */
  at: number
  /** The lists of the new text that it is in, the innermost last. */
  scopes: List[]
  /** The edits next to it, and itself. */
  hunk: Edit[]
}

/** An item of the mixed text. Without an `edit`, it always reads as it does now. */
interface Piece {
  edit?: Edit
  before?: string[] | undefined
  after?: string[] | undefined
  lists: { separator: string; pieces: Piece[] }[]
}

/** The share of their words that two versions of one statement have in common. */
const LEAST_LIKENESS = 0.5
/** A declaration does not need the one beside it. */
const OF_DECLARATIONS = /^(Program|ClassBody)$/

export class FileChange {
  readonly file: string
  readonly old: string
  readonly now: string
  readonly edits: Edit[] = []
  readonly #root: Piece

  constructor(file: string, old: string, now: string) {
    this.file = file
    this.old = withoutPreamble(old).replaceAll('\r\n', '\n')
    this.now = withoutPreamble(now).replaceAll('\r\n', '\n')
    const [before, after] = [readItems(this.old, file), readItems(this.now, file)]
    this.#root =
      before.kind === after.kind
        ? this.#compare(before, after, [], [])
        : this.#compare(readLines(this.old), readLines(this.now), [], [])
  }

  /** Of a position in the new text, counted from 1. */
  lineAt(position: number): number {
    return lineAt(this.now, position)
  }

  /** The old code with these edits. Comments and types may be those of either version. */
  mix(applied: ReadonlySet<Edit>): string {
    function write({ edit, before, after, lists }: Piece): string | undefined {
      const inner = lists.map(({ separator, pieces }) =>
        pieces.flatMap((piece) => write(piece) ?? []).join(separator),
      )
      const frame = edit && !applied.has(edit) ? before : after
      return frame?.map((text, index) => text + (inner[index] ?? '')).join('')
    }
    return write(this.#root) ?? ''
  }

  #compare(before: Item, after: Item, scopes: List[], hunk: Edit[]): Piece {
    if (before.content === after.content) return { after: [textOf(after, this.now)], lists: [] }
    const kindsOf = ({ lists }: Item): string => lists.map(({ kind }) => kind).join()
    if (after.lists.length === 0 || kindsOf(before) !== kindsOf(after))
      return this.#replace({ before, after, at: after.range[0], scopes, hunk })
    const isEdited = before.tokens.join() !== after.tokens.join()
    const frame = { before, after, isFrame: true, at: after.range[0], scopes, hunk }
    return {
      ...(isEdited && { edit: this.#add(frame), before: before.frame }),
      after: after.frame,
      lists: after.lists.map((list, index) => ({
        separator: list.separator,
        pieces: this.#compareLists(before.lists[index] as List, list, [...scopes, list]),
      })),
    }
  }

  #compareLists(old: List, now: List, scopes: List[]): Piece[] {
    let [hunk, at]: [Edit[], number] = [[], now.range[0]]
    return align(old.items, now.items).map(([before, after]) => {
      // The old code may import as a value what is now imported as a type.
      if (after?.isInert)
        return { after: after.kind === IMPORT ? undefined : [textOf(after, this.now)], lists: [] }
      if (OF_DECLARATIONS.test(now.kind)) hunk = []
      const count = hunk.length
      const piece =
        before && after
          ? this.#compare(before, after, scopes, hunk)
          : this.#replace({ before, after, at: after?.range[0] ?? at, scopes, hunk })
      if (hunk.length === count || piece.lists.length > 0) hunk = []
      at = after?.range[1] ?? at
      return piece
    })
  }

  #replace(edit: Omit<Edit, 'change' | 'isFrame'>): Piece {
    const { before, after } = edit
    return {
      edit: this.#add({ ...edit, isFrame: false }),
      before: before && [textOf(before, this.old)],
      after: after && [textOf(after, this.now)],
      lists: [],
    }
  }

  #add(fields: Omit<Edit, 'change'>): Edit {
    const edit = { ...fields, change: this }
    this.edits.push(edit)
    edit.hunk.push(edit)
    return edit
  }
}

/** The parts of one side's text that an edit covers. */
export function rangesOf(edit: Edit, side: 'before' | 'after'): Range[] {
  const item = edit[side]
  if (!item || !edit.isFrame) return item ? [item.range] : []
  const bounds = [item.range[0], ...item.lists.flatMap(({ range }) => range), item.range[1]]
  const bare = (text = ''): string => text.replace(/\s/g, '')
  return item.frame.flatMap((_, index): Range[] =>
    bare(edit.before?.frame[index]) === bare(edit.after?.frame[index])
      ? []
      : [bounds.slice(2 * index, 2 * index + 2) as Range],
  )
}

export const lineAt = (text: string, position: number): number => text.slice(0, position).split('\n').length

const textOf = ({ lists, frame, range }: Item, text: string): string =>
  lists.length === 0 ? frame.join('') : text.slice(...range)

type Pair = [before: Item | undefined, after: Item | undefined]

/** Equal items are paired first, then those between them that are two versions of one. */
function align(old: Item[], now: Item[]): Pair[] {
  const matchers = [(a: Item, b: Item) => a.content === b.content, haveOneName, areAlike]
  function pair(before: Item[], after: Item[], level: number): Pair[] {
    const matches = matchers[level]
    if (!matches || before.length === 0 || after.length === 0)
      return [
        ...before.map((item): Pair => [item, undefined]),
        ...after.map((item): Pair => [undefined, item]),
      ]
    const pairs: Pair[] = []
    const [left, right]: [Item[], Item[]] = [[...before], [...after]]
    let gap: [Item[], Item[]] = [[], []]
    const comparator = (a: Item, b: Item): boolean => !b.isInert && matches(a, b)
    for (const { added, removed, count } of diff().diffArrays(before, after, { comparator })) {
      const [ones, others] = [left.splice(0, added ? 0 : count), right.splice(0, removed ? 0 : count)]
      if (added || removed) gap = [gap[0].concat(ones), gap[1].concat(others)]
      else {
        for (const each of pair(...gap, level + 1)) pairs.push(each)
        for (const [index, item] of ones.entries()) pairs.push([item, others[index]])
        gap = [[], []]
      }
    }
    return pairs.concat(pair(...gap, level + 1))
  }
  return pair(
    old.filter(({ isInert }) => !isInert),
    now,
    0,
  )
}

const haveOneName = (a: Item, b: Item): boolean =>
  a.name === b.name && (a.name !== undefined || (a.lists.length > 0 && `${a.tokens}` === `${b.tokens}`))

const words = new WeakMap<Item, Set<string>>()

function wordsOf(item: Item): Set<string> {
  if (!words.has(item)) words.set(item, new Set(item.content.match(/"[^"]*"|\d+/g)))
  return words.get(item) as Set<string>
}

function areAlike(a: Item, b: Item): boolean {
  if (a.kind !== b.kind) return false
  const [ones, others] = [wordsOf(a), wordsOf(b)]
  const shared = [...ones].filter((word) => others.has(word)).length
  return 2 * shared >= LEAST_LIKENESS * (ones.size + others.size)
}
