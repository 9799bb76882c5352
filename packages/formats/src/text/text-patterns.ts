// How a node of a text takes part in a pattern.
import type { Hole, HoleSearch, Node, Surroundings } from '@boildown/core'
import { translated } from '../holes/sets.ts'
import type { TextHole } from './language.ts'

/** What this file needs of a `TextNode`. */
interface TextPart extends Node {
  readonly text: string
  readonly sort: string | undefined
  readonly lead: string
  readonly tail: string
  readonly children: readonly TextPart[]
  readonly textHoles: readonly TextHole[]
  withName(text: string): Node
  outline(): readonly Node[]
}

const TOKEN = /\s+|[\p{L}\p{N}_]+|./gsu

export function holesOf(node: TextPart): Hole[] {
  return node.textHoles
    .flatMap((hole) => [hole, ...(hole.narrower?.(node.text) ?? [])])
    .map((hole) => holeOf(node, hole))
}

export function* searchHoleAt(node: TextPart): HoleSearch {
  const search = node.textHoles.at(-1)?.searchHole?.(node.text)
  const holding = (text: string): Node => node.withName(text)
  return search && (yield* translated(search, holding, (hole) => holeOf(node, hole)))
}

/** The first and last children of `list` are its brackets. `bare` makes a node of any text. */
export function surroundingsOf(
  list: TextPart,
  items: TextHole | undefined,
  bare: (text: string) => Node,
): Surroundings[] {
  const last = list.children.length - 1
  if (!items || last < 2) return []
  return (list.isUnordered ? [last] : [1, last]).map((gap) => {
    const item = (text: string): Node => bare(gap === last ? `, ${text}` : `${text}, `)
    const alone = ({ text = '' }: Node): Node => list.withName(`[${text.replace(/^, |, $/g, '')}]`)
    const hole = holeOf(list, items, (text) => list.withChildren([item(text)]))
    return { ...hole, gap, ellipsis: item('…'), ...(!list.isUnordered && { alone }) }
  })
}

function holeOf(site: TextPart, hole: TextHole, holding = (text: string): Node => site.withName(text)): Hole {
  return {
    name: hole.name,
    sharedNoun: hole.sharedNoun,
    // A grammar does not say which of its tokens are names, but the text that stands there does.
    isName: hole.isName ?? (hole.isRule === true && site.name !== undefined),
    isStrict: hole.isStrict ?? false,
    isInvisible: hole.isRule === true && site.text.trim() === '',
    edgeCases: hole.edgeCases.map(holding),
    outside: hole.outside === undefined ? undefined : holding(hole.outside),
    sample: (random) => holding(hole.sample(random)),
    matches: (node) => node.family === site.family && hole.matches(node as TextPart),
    fitToSite(node) {
      const text = hole.fitToSite ? hole.fitToSite(node as TextPart) : node.text
      return text === undefined ? undefined : holding(text)
    },
  }
}

/** A node's children, and the tokens between them. A node with an empty outline matches only an equal one. */
export function outlineOf(
  { children, textHoles, size }: TextPart,
  isCode: boolean,
  token: (text: string, optional: boolean) => Node,
): Node[] {
  // An empty string or block that did not become a hole has to be empty.
  if (textHoles.length > 0 && size <= 2 && children.every(({ type }) => type === 'glue')) return []
  // In code all tokens are optional, since a node's type says enough.
  const tokensIn = (glue: string): Node[] =>
    tokensOf(glue, isCode).map((text) => token(text, isCode || /^[\s,;]$/.test(text)))
  const spaceIn = (text: string): Node[] => tokensIn(text.replace(/\S/g, ''))
  return children.flatMap((child) => {
    if (child.type === 'glue') return tokensIn(child.text)
    // How free text falls into parts depends on what else is in it.
    const content = child.type === 'part' && child.textHoles.length === 0 ? child.outline() : [child]
    return [...spaceIn(child.lead), ...content, ...spaceIn(child.tail)]
  })
}

/** In a pattern a space matches any white space, and a line break only another. In code, spaces do not count. */
function tokensOf(glue: string, isCode: boolean): string[] {
  return (glue.match(TOKEN) ?? []).flatMap((token) => {
    if (/\S/.test(token)) return isCode && token === ';' ? [] : token
    return [...(isCode ? [] : [' ']), ...(token.includes('\n') ? ['\n'] : [])]
  })
}
