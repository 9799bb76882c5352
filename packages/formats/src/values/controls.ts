// The controls that a value offers: a sibling in place of the culprit, or else a stand-in for it.

import type { Control, Node } from '@boildown/core'
import { nodeAt, walk } from '@boildown/core'
import { Composite, contentOf } from './composite.ts'
import { newNode } from './new-nodes.ts'
import { StringNode } from './string.ts'
import { type Siblings, TwinControl } from './twin-control.ts'
import type { ValueNode } from './value-node.ts'
import { replaced, valuesIn } from './walk-values.ts'

/** In characters. Each candidate is copied for its control. */
const LARGEST = 50_000
/** A list that needs more items has no single culprit. */
const MOST_CULPRITS = 4
const MOST_COMPARED = 200
const MOST_NAMED = 2

/** Options keep their values. */
const isData = (node: Composite): boolean => node.type === 'inputs' || node.place.role !== 'fixed'

export function* siblingControls(root: Composite): Generator<Control> {
  if (root.size > LARGEST) return
  const lists = valuesIn(root, isData).filter(
    (node) => node instanceof Composite && node.isList && isData(node),
  )
  for (const list of lists.reverse() as Composite[]) {
    const kept = list.children.map(contentOf)
    const all = (list.shape.original ?? []).map(contentOf)
    const gone = all.filter(({ origin }) => origin && kept.every((item) => item.origin !== origin))
    for (const item of kept.length > MOST_CULPRITS ? [] : kept) {
      for (const sibling of likeliest(gone, item)) {
        yield new TwinControl(root, [[item, sibling]], siblingsOf(item, all))
      }
    }
  }
}

/** The one that differs least shows most, but may be a culprit too. */
function likeliest(siblings: ValueNode[], item: ValueNode): Set<ValueNode> {
  const stride = Math.ceil(siblings.length / MOST_COMPARED)
  const some = siblings.filter(({ size }, index) => index % stride === 0 && size < LARGEST)
  const hashes = new Set(item instanceof Composite ? item.children.map(({ hash }) => hash) : [])
  const likeness = (other: ValueNode): number =>
    other instanceof Composite ? other.children.filter(({ hash }) => hashes.has(hash)).length : 0
  const nearest = some.toSorted((a, b) => likeness(b) - likeness(a))[0]
  return new Set([nearest, some[some.length >> 1], some.at(-1)].filter((each) => each !== undefined))
}

function siblingsOf(item: ValueNode, all: ValueNode[]): Siblings {
  const known = new Map<ValueNode, ValueNode[]>()
  function valuesOf(field: ValueNode): ValueNode[] {
    const { parent, step } = field.origin ?? {}
    const items = parent === item.origin && typeof step === 'string' ? all.slice(0, MOST_COMPARED) : []
    const values =
      known.get(field) ?? items.flatMap((each) => (each instanceof Composite && entryOf(each, step)) || [])
    known.set(field, values)
    return values
  }
  return {
    otherValue: (field) => valuesOf(field).find(({ hash }) => hash !== field.hash),
    hasFewValues(field) {
      const values = valuesOf(field)
      return values.length > 0 && values.length >= 3 * new Set(values.map(({ hash }) => hash)).size
    },
  }
}

function entryOf({ children }: Composite, key: unknown): ValueNode | undefined {
  const entry = children.find((child: Node) => child.key === key)
  return entry && contentOf(entry)
}

/** For the values outside all lists, which have no siblings. */
export function* loneControls(root: Composite, refusal: string | undefined): Generator<Control> {
  const lone = valuesIn(root, (node) => isData(node) && !node.isList).filter(
    ({ place }) => place.role === 'free',
  )
  const named = refusal === undefined ? [] : lone.filter((node) => isNamedIn(refusal, node))
  if (named.length <= MOST_NAMED) for (const text of named) yield refusedText(root, text as StringNode)
  const nulls = lone.filter(({ type }) => type === 'null')
  // A text has a length and properties, so that most code gets past one.
  if (nulls.length > 0 && root.size <= LARGEST)
    yield new TwinControl(
      root,
      nulls.map((node) => [node, newNode('a')]),
    )
}

function isNamedIn(refusal: string, node: ValueNode): boolean {
  if (!(node instanceof StringNode)) return false
  const key = node.origin?.step
  const words: unknown[] = refusal.toLowerCase().split(/[^\p{L}\d_$]+/u)
  return (
    (typeof key === 'string' && words.includes(key.toLowerCase())) ||
    (node.size > 2 && refusal.includes(node.text))
  )
}

/** If nonsense is refused in the same way, the text must stay as it was. */
function refusedText(root: Composite, text: StringNode): Control {
  const input = replaced(root, text, newNode('a'))
  const keysTo = (top: Node): string | undefined => {
    const site = [...walk(top, (node) => !node.isText && !node.isList)].find(
      ({ node }) => (node as ValueNode).origin === text.origin,
    )
    if (site?.node.hash !== text.hash) return undefined
    const keys: unknown[] = []
    for (let { path } = site; path; path = path.parent) keys.push(nodeAt(top, path)?.key)
    return keys.join()
  }
  const keys = keysTo(root)
  return {
    objectionsTo: (candidate) => (keysTo(candidate) === keys ? [] : [[{ input, verdicts: ['fails'] }]]),
  }
}
