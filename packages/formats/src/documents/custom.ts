// A format that the user supplies. Its parser is the only judge of what may be removed or moved.
import { inspect } from 'node:util'
import type { Language, Span } from '../text/language.ts'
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

/** For each type of node, its shortest text in the original. */
type Shortest = ReadonlyMap<string, string>

/** Absent if the format rejects `original`. Throws if what it returns for that is no tree. */
export function custom(original: string, format: Format): Language | undefined {
  const rootOf = (text: string): FormatNode | undefined => {
    try {
      return { type: '', start: 0, end: text.length, children: [format.parse(text)].flat() }
    } catch {
      return undefined
    }
  }
  const body = withoutBom(original)
  const root = rootOf(body)
  if (!root) return undefined
  const fault = faultIn(root)
  if (fault) throw new TypeError(`boildown: the format '${format.name}' returned ${fault}.`)
  const shortest = shortestTexts(body, root)
  const types = [...shortest.keys()]

  const spansOf = (text: string, { children = [] }: FormatNode): Span[] =>
    listed(
      children.map((node) => {
        const { type, start, end } = node
        const span = prose(text, type, node)
        const simplest = shortest.get(type)
        return {
          ...(node.children?.length ? { type, start, end, children: () => spansOf(text, node) } : span),
          sort: type,
          admits: types,
          simpler: simplest === undefined ? [] : [simplest],
        }
      }),
    )

  return documentLanguage({
    extension: /^\w+$/.test(format.name) ? format.name.toLowerCase() : 'txt',
    accepts: (text) => rootOf(text) !== undefined,
    spans(text) {
      const found = rootOf(text)
      return found && !faultIn(found) ? spansOf(text, found) : undefined
    },
  })
}

/** Parents first. A node's children are looked at only after it was yielded. */
function* nodesUnder(root: FormatNode): Generator<FormatNode> {
  const nodes = [root]
  for (const node of nodes) {
    yield node
    for (const child of node.children ?? []) nodes.push(child)
  }
}

function faultIn(root: FormatNode): string | undefined {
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

function shortestTexts(text: string, root: FormatNode): Shortest {
  const shortest = new Map<string, string>()
  for (const { type, start, end } of nodesUnder(root)) {
    if (end - start < (shortest.get(type)?.length ?? Number.POSITIVE_INFINITY))
      shortest.set(type, text.slice(start, end))
  }
  return shortest
}
