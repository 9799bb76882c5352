// A format that the user supplies. Its parser is the only judge of what may be removed or moved.

import { inspect } from 'node:util'
import { usageError } from '@boildown/core'
import { debugError } from '@boildown/debug'
import type { Language, Span, TextHole } from '../text/language.ts'
import { documentLanguage, listed, prose, withoutBom } from './document.ts'

/** A range of a text: `text.slice(start, end)`. */
export interface FormatNode {
  type: string
  start: number
  end: number
  /** In order, inside this node and not overlapping. */
  children?: readonly FormatNode[]
}

/** Teaches boildown the structure of a language. */
export interface Format {
  name: string
  /** Returns the root, or the top-level nodes. Throws if the text is not in the language. */
  parse(text: string): FormatNode | readonly FormatNode[]
}

/** With fewer different texts of a type, a hole for it would claim more than was tried. */
const FEWEST_SAMPLES = 20

/** Undefined if the format rejects `original`. Throws if what it returns for that is no tree. */
export function custom(original: string, format: Format): Language | undefined {
  const rootOf = (text: string): FormatNode | undefined => {
    try {
      return { type: '', start: 0, end: text.length, children: [format.parse(text)].flat() }
    } catch (error) {
      debugError("the parser of the user's format", error)
      return undefined
    }
  }
  const body = withoutBom(original)
  const root = rootOf(body)
  if (!root) return undefined
  const error = errorIn(root)
  if (error) throw usageError(`the format '${format.name}' returned ${error}.`)
  const known = new Map([...textsByType(body, root)].map(([type, texts]) => [type, traitsOf(type, texts)]))
  const types = [...known.keys()]

  const spansOf = (text: string, { children = [] }: FormatNode): Span[] =>
    inLists(
      text,
      children.map((node) => {
        const { type, start, end } = node
        const span = prose(text, type, node)
        return {
          ...(node.children?.length ? { type, start, end, children: () => spansOf(text, node) } : span),
          sort: type,
          admits: types,
          ...known.get(type),
        }
      }),
    )

  return documentLanguage({
    extension: /^\w+$/.test(format.name) ? format.name.toLowerCase() : 'txt',
    accepts: (text) => rootOf(text) !== undefined,
    spans(text) {
      const found = rootOf(text)
      return found && !errorIn(found) ? spansOf(text, found) : undefined
    },
  })
}

/** Groups spans into lists that end at brackets. A comma or a space is deleted with a node; a bracket is not. */
function inLists(text: string, spans: readonly Span[]): Span[] {
  const lists: Span[][] = []
  spans.forEach((span, index) => {
    const previous = spans[index - 1]
    if (!previous || /[()[\]{}]/.test(text.slice(previous.end, span.start))) lists.push([])
    lists.at(-1)?.push(span)
  })
  return lists.flatMap((list, index) => listed(list, `items ${index}`))
}

/** Parents first. A node's children are looked at only after it was yielded. */
function* nodesUnder(root: FormatNode): Generator<FormatNode> {
  const nodes = [root]
  for (const node of nodes) {
    yield node
    for (const child of node.children ?? []) nodes.push(child)
  }
}

function errorIn(root: FormatNode): string | undefined {
  for (const parent of nodesUnder(root)) {
    let position = parent.start
    for (const node of parent.children ?? []) {
      const { type, start, end, children = [] } = Object(node)
      if (
        typeof type !== 'string' ||
        !Number.isInteger(start) ||
        !Number.isInteger(end) ||
        !Array.isArray(children)
      ) {
        return `${inspect(node, { depth: 0, breakLength: Infinity })} in place of a node { type, start, end, children }`
      }
      if (start < position || end < start || end > parent.end) {
        return `a '${type}' node at ${start}-${end}, where only ${position}-${parent.end} is free. Nodes must be in order, inside their parent and not overlap`
      }
      position = end
    }
  }
  return undefined
}

function textsByType(text: string, root: FormatNode): Map<string, Set<string>> {
  const texts = new Map<string, Set<string>>()
  for (const { type, start, end } of nodesUnder(root)) {
    texts.set(type, (texts.get(type) ?? new Set<string>()).add(text.slice(start, end)))
  }
  return texts
}

/** The simplest text and the hole for a node type, made from the texts that it has in the original. */
function traitsOf(type: string, found: ReadonlySet<string>): Pick<Span, 'simpler' | 'holes'> {
  const texts = [...found].sort((a, b) => a.length - b.length)
  const simpler = texts.slice(0, 1)
  const hole: TextHole = {
    name: `<${type}>`,
    edgeCases: [...simpler, ...texts.slice(-1)],
    sample: (random) => random.pick(texts),
    matches: (node) => node.type === type,
  }
  return { simpler, holes: texts.length < FEWEST_SAMPLES ? [] : [hole] }
}
