import { type Node, nodesOf } from '@boildown/core'
import { isIdentifier, quote } from '../quote.ts'
import { TextNode } from '../text/text-node.ts'
import { Composite, contentOf } from './composite.ts'
import { showNode } from './show.ts'
import { StringNode } from './string.ts'
import type { Origin, ValueNode } from './value-node.ts'
import { valuesIn } from './walk-values.ts'

/** If there are more paths than this, those of their parents are given. */
const MOST_PATHS = 6

const LONGEST_VALUE = 60

/** Where the surviving parts of an input stood in the original, and what they were there. */
export function keptFrom(input: ValueNode): string[] {
  if (input instanceof StringNode)
    return [(input.document.pathAround ? keptPath(input) : input.keptLines()) ?? []].flat()
  let origins = keptOrigins(input)
  while (origins.length > MOST_PATHS) origins = innermost(origins.map(({ parent }) => parent))
  const lists = valuesIn(input).flatMap((node) =>
    node instanceof Composite ? [node.shape.original ?? []] : [],
  )
  function withValue(origin: Origin): string {
    const isIt = (child: ValueNode): boolean => contentOf(child).origin === origin
    const child = lists.find((list) => list.some(isIt))?.find(isIt)
    const shown = child && contentOf(child).size <= LONGEST_VALUE ? showNode(contentOf(child)) : '\n'
    return shown.includes('\n') ? pathOf(origin) : `${pathOf(origin)} = ${shown}`
  }
  return origins.filter(({ parent }) => parent).map(withValue)
}

/** Where a node of an unedited input stands: its path, or in a text its offsets. */
export function placeOf(node: Node): string | { start: number; end: number } {
  if (node instanceof TextNode) return { start: node.from ?? 0, end: (node.from ?? 0) + node.size }
  const { origin } = node as ValueNode
  return origin ? pathOf(origin) : ''
}

export function keptOrigins(input: ValueNode): Origin[] {
  const nodes = nodesOf(input, (node) => node instanceof Composite && !node.shape.source) as ValueNode[]
  return innermost(nodes.map(({ origin }) => origin))
}

function keptPath({ keptOffsets, document, origin, text }: StringNode): string | undefined {
  const offsets = Array.from(keptOffsets ?? []).filter(
    (offset, index) => offset >= 0 && /[^\s;]/.test(text.charAt(index)),
  )
  const start = offsets.reduce((least, offset) => Math.min(least, offset), Infinity)
  const path = document.pathAround?.(start, offsets.reduce((most, offset) => Math.max(most, offset), -1) + 1)
  return origin && path && offsets.length > 0 ? pathOf(origin) + path : undefined
}

/** The origins that are not ancestors of another. */
function innermost(origins: readonly (Origin | undefined)[]): Origin[] {
  const outer = new Set<Origin>()
  for (const origin of origins) {
    for (let above = origin?.parent; above && !outer.has(above); above = above.parent) outer.add(above)
  }
  return [...new Set(origins)].filter((origin) => origin !== undefined).filter((origin) => !outer.has(origin))
}

function pathOf(origin: Origin): string {
  let path = ''
  for (let each: Origin | undefined = origin; each; each = each.parent) path = stepOf(each.step) + path
  return path
}

function stepOf(step: Origin['step']): string {
  if (typeof step === 'function') return step()
  if (typeof step !== 'string') return `[${String(step)}]`
  return isIdentifier(step) ? `.${step}` : `[${quote(step)}]`
}
