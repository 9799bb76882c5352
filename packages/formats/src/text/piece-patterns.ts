// How a piece takes part in a pattern.
import type { Hole, HoleSearch, Surroundings } from '@boildown/core'
import { translated } from '../holes/sets.ts'
import type { TextHole } from './language.ts'
import { Piece } from './piece.ts'

const TOKEN = /\s+|[\p{L}\p{N}_]+|./gsu

export function holesOf(piece: Piece): Hole[] {
  return piece.textHoles
    .flatMap((hole) => [hole, ...(hole.narrower?.(piece.text) ?? [])])
    .map((hole) => holeOf(piece, hole))
}

export function* inquireInto(piece: Piece): HoleSearch {
  const search = piece.textHoles.at(-1)?.inquire?.(piece.text)
  if (!search) return undefined
  return yield* translated(
    search,
    (text) => piece.withName(text),
    (hole) => holeOf(piece, hole),
  )
}

/** Of a list whose first and last children are its brackets. */
export function surroundingsOf(list: Piece, items: TextHole | undefined): Surroundings[] {
  const last = list.children.length - 1
  if (!items || last < 2) return []
  return (list.isUnordered ? [last] : [1, last]).map((gap) => {
    const item = (text: string): Piece => Piece.bare(gap === last ? `, ${text}` : `${text}, `)
    return { ...holeOf(list, items, (text) => list.withChildren([item(text)])), gap, ellipsis: item('…') }
  })
}

function holeOf(piece: Piece, hole: TextHole, holding = (text: string): Piece => piece.withName(text)): Hole {
  return {
    name: hole.name,
    sharedNoun: hole.sharedNoun,
    // A grammar does not say which of its tokens are names, but the text that stands there does.
    isName: hole.isName ?? (hole.isRule === true && piece.name !== undefined),
    isStrict: hole.isStrict ?? false,
    isInvisible: hole.isRule === true && piece.text.trim() === '',
    telling: hole.telling.map(holding),
    outside: hole.outside === undefined ? undefined : holding(hole.outside),
    sample: (random) => holding(hole.sample(random)),
    matches: (node) => node instanceof Piece && hole.matches(node),
    adopt(node) {
      const text = hole.adopt ? hole.adopt(node as Piece) : (node as Piece).text
      return text === undefined ? undefined : holding(text)
    },
  }
}

/** Its children, and between them the tokens that they leave out. With none, it only matches its equal. */
export function outlineOf({ children, textHoles, size }: Piece, isCode: boolean): Piece[] {
  // An empty string or block that did not become a hole has to be empty.
  if (textHoles.length > 0 && size <= 2 && children.every(({ type }) => type === 'glue')) return []
  const spaceIn = (text: string): Piece[] => tokensOf(text.replace(/\S/g, ''), isCode)
  return children.flatMap((child) => {
    if (child.type === 'glue') return tokensOf(child.text, isCode)
    // How free text falls into parts depends on what else is in it.
    const content = child.type === 'part' && child.textHoles.length === 0 ? child.outline() : [child]
    return [...spaceIn(child.lead), ...content, ...spaceIn(child.tail)]
  })
}

/** In code all tokens are optional, since a node's type says enough, and only line breaks are space. */
function tokensOf(glue: string, isCode: boolean): Piece[] {
  return (glue.match(TOKEN) ?? [])
    .flatMap((token) => {
      if (/\S/.test(token)) return isCode && token === ';' ? [] : token
      // So a space in a pattern matches any white space, and a line break only another.
      return [...(isCode ? [] : [' ']), ...(token.includes('\n') ? ['\n'] : [])]
    })
    .map((text) =>
      Piece.of(text, {
        type: 'token',
        start: 0,
        end: text.length,
        optional: isCode || /^[\s,;]$/.test(text),
      }),
    )
}
