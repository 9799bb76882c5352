// An edit as a reader sees it, whichever pass made it and however the text was cut into nodes.
import type { Node } from './node.ts'

const TOKEN = /[\p{L}\p{N}_]+|\S/gu

const TEXT = '<text'
const END = '/>'

/** A tree as a flat list of words and marks. */
export interface Spelling {
  readonly tokens: readonly string[]
  /** How much white space lies between them. */
  readonly blanks: number
}

/** The tokens from `start` to `end` give way to `inserted`. */
export interface Change {
  readonly start: number
  readonly end: number
  readonly inserted: readonly string[]
  /** A failure may need the space beside a word, and not the word. */
  readonly takesBlanks: boolean
}

export function spell(root: Node): Spelling {
  const tokens: string[] = []
  let blanks = 0
  const pending: (Node | typeof END)[] = [root]
  for (let node = pending.pop(); node; node = pending.pop()) {
    if (node === END) tokens.push(END)
    else if (node.wording !== undefined) {
      const words = node.wording.match(TOKEN) ?? []
      blanks += node.wording.length - words.join('').length
      tokens.push(TEXT, ...words, END)
    } else if (node.children.length === 0) tokens.push(`#${node.hash}`)
    else {
      tokens.push(`<${node.type}`)
      pending.push(END, ...node.children.toReversed())
    }
  }
  return { tokens, blanks }
}

/** Absent when only white space differs. */
export function changeBetween(before: Spelling, after: Spelling): Change | undefined {
  const [old, fresh] = [before.tokens, after.tokens]
  const shorter = Math.min(old.length, fresh.length)
  let start = 0
  while (start < shorter && old[start] === fresh[start]) start++
  if (start === old.length && start === fresh.length) return undefined
  let kept = 0
  while (start + kept < shorter && old.at(-1 - kept) === fresh.at(-1 - kept)) kept++
  const inserted = fresh.slice(start, fresh.length - kept)
  return { start, end: old.length - kept, inserted, takesBlanks: after.blanks < before.blanks }
}

/** The stretches that are gone, if the change is a deletion or a hoist. */
export function removedBy({ start, end, inserted }: Change, { tokens }: Spelling): [number, number][] {
  if (inserted.length === 0) return [[start, end]]
  for (let from = start; from + inserted.length <= end; from++) {
    if (inserted.every((token, index) => token === tokens[from + index])) {
      return [
        [start, from],
        [from + inserted.length, end],
      ]
    }
  }
  return []
}

/** A short plain word that is not all there is of its text. */
export function mayBeKeyword({ tokens }: Spelling, index: number): boolean {
  const isAlone = tokens[index - 1] === TEXT && tokens[index + 1] === END
  return !isAlone && /^[A-Za-z]{2,12}$/.test(tokens[index] ?? '')
}
