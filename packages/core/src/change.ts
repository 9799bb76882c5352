// Describes an edit by the tokens that it changes, so that edits of different passes can be compared.
import type { Node } from './node.ts'

const TOKEN = /[\p{L}\p{N}_]+|\S/gu

const TEXT = '<text'
const END = '/>'

/** A tree as a flat list of words and punctuation. */
export interface TokenList {
  readonly tokens: readonly string[]
  /** The number of white space characters between the tokens. */
  readonly blanks: number
}

/** The tokens from `start` to `end` are replaced by `inserted`. */
export interface Change {
  readonly start: number
  readonly end: number
  readonly inserted: readonly string[]
  /** The change also removes white space, which the failure may need even if it does not need the tokens. */
  readonly takesBlanks: boolean
}

export function tokenize(root: Node): TokenList {
  const tokens: string[] = []
  let blanks = 0
  const pending: (Node | typeof END)[] = [root]
  for (let node = pending.pop(); node; node = pending.pop()) {
    if (node === END) tokens.push(END)
    else if (node.text !== undefined) {
      const words = node.text.match(TOKEN) ?? []
      blanks += node.text.length - words.join('').length
      tokens.push(TEXT, ...words, END)
    } else if (node.children.length === 0) tokens.push(`#${node.hash}`)
    else {
      tokens.push(`<${node.type}`)
      pending.push(END, ...node.children.toReversed())
    }
  }
  return { tokens, blanks }
}

/** Undefined if only white space differs. */
export function changeBetween(before: TokenList, after: TokenList): Change | undefined {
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

/** The ranges of tokens that are gone, if the change is a deletion or a hoist. */
export function removedBy({ start, end, inserted }: Change, { tokens }: TokenList): [number, number][] {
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

/** Whether the token at `index` is a short plain word, and not the whole of its string. */
export function mayBeKeyword({ tokens }: TokenList, index: number): boolean {
  const isAlone = tokens[index - 1] === TEXT && tokens[index + 1] === END
  return !isAlone && /^[A-Za-z]{2,12}$/.test(tokens[index] ?? '')
}
