// Values as JavaScript that can be pasted into a test.
import { fold, walk } from '@boildown/core'
import { isIdentifier, quote } from '../quote.ts'
import type { Atom } from './atom.ts'
import { leafValue } from './build.ts'
import { Composite } from './composite.ts'
import { foldItems, foldString } from './fold-runs.ts'
import { type Layout, list, render, sequence } from './layout.ts'

import { referredId } from './sharing.ts'
import { StringNode } from './string.ts'
import type { ValueNode } from './value-node.ts'

/** An object that occurs twice is assigned to a variable where it first occurs. `adorn` may add to any part. */
export function showNode(root: ValueNode, adorn?: (node: ValueNode, layout: Layout) => Layout): string {
  const variables = new Map<number | undefined, string>()
  for (const { node } of walk(root, (each) => each instanceof Composite && !each.shape.source)) {
    const id = referredId(node)
    if (id !== undefined && !variables.has(id)) variables.set(id, `ref${variables.size + 1}`)
  }
  const referred = new Set<number | undefined>()
  function layoutOf(node: ValueNode, parts: readonly Layout[]): Layout {
    if (node instanceof StringNode) return foldString(node.text)
    if (!(node instanceof Composite)) {
      referred.add(referredId(node))
      return variables.get(referredId(node)) ?? (node as Atom).content.shown
    }
    const variable = variables.get(node.shape.id)
    const { source } = node.shape
    if (source) return variable ? `(${variable} = ${source})` : source
    if (variable && referred.has(node.shape.id)) return cyclic(node, parts, variable)
    return variable ? sequence(`(${variable} = `, literal(node, parts), ')') : literal(node, parts)
  }
  const layout = fold<ValueNode, Layout>(
    root,
    (node) => (node instanceof Composite ? node.children : []),
    adorn ? (node, parts) => adorn(node, layoutOf(node, parts)) : layoutOf,
  )
  return render(
    variables.size > 0 ? sequence(`((${[...variables.values()].join(', ')}) => (`, layout, '))()') : layout,
  )
}

function call(callee: string, first: Layout, second?: Layout): Layout {
  return second ? sequence(`${callee}(`, first, ', ', second, ')') : sequence(`${callee}(`, first, ')')
}

function sorted(
  { children }: Composite,
  parts: readonly Layout[],
): Record<'items' | 'visible' | 'hidden', Layout[]> {
  const where = (test: (child: ValueNode) => boolean): Layout[] =>
    parts.filter((_, index) => children[index] && test(children[index]))
  return {
    items: where((child) => child.type !== 'property'),
    visible: where((child) => child.type === 'property' && !isHidden(child)),
    hidden: where(isHidden),
  }
}

function isHidden(node: ValueNode): boolean {
  return node instanceof Composite && node.shape.attributes?.enumerable === false
}

function literal(node: Composite, parts: readonly Layout[]): Layout {
  const { type, className, integrity } = node.shape
  if (type === 'pair') return list('[]', parts)
  if (type === 'property') {
    const [key = '', value] = parts
    // An ellipsis in a pattern.
    if (value === undefined) return key
    const shown = isHidden(node) ? list('{}', [sequence('value: ', value)]) : value
    return sequence(keyOf(node.children[0], key), ': ', shown)
  }
  const { items, visible, hidden } = sorted(node, parts)
  const prototype = className === 'null' ? 'null' : `${className}.prototype`
  let layout: Layout
  if (type === 'object') layout = list('{}', className ? [`__proto__: ${prototype}`, ...visible] : visible)
  else {
    layout = builtIn(node, items)
    if (className && type !== 'binary') layout = call('Object.setPrototypeOf', layout, prototype)
    if (visible.length > 0) layout = call('Object.assign', layout, list('{}', visible))
  }
  if (hidden.length > 0) layout = call('Object.defineProperties', layout, list('{}', hidden))
  return integrity ? call(`Object.${integrity}`, layout) : layout
}

function keyOf(key: ValueNode | undefined, shown: Layout): Layout {
  if (key?.type === 'placeholder') return shown
  if (!(key instanceof StringNode) || key.text === '__proto__') return sequence('[', shown, ']')
  if (foldString(key.text) !== quote(key.text)) return sequence('[', shown, ']')
  return isIdentifier(key.text) || /^(?:0|[1-9]\d{0,8})$/.test(key.text) ? key.text : shown
}

function builtIn(node: Composite, items: readonly Layout[]): Layout {
  const { shape, children } = node
  const all = list('[]', foldItems(items))
  switch (shape.type) {
    case 'map':
    case 'set':
      return call(shape.type === 'map' ? 'new Map' : 'new Set', items.length > 0 ? all : '')
    case 'date': {
      const date = new Date(...(children.slice(0, 1).map(leafValue) as [number]))
      return call('new Date', date.getTime() ? quote(date.toISOString()) : String(date.getTime()))
    }
    case 'regexp':
      return String(new RegExp(...(children.slice(0, 2).map(leafValue) as [string, string])))
    case 'binary':
      if (shape.builtIn === 'ArrayBuffer') return sequence(call('new Uint8Array', all), '.buffer')
      return call(shape.className === 'Buffer' ? 'Buffer.from' : `new ${shape.builtIn}`, all)
    default:
      return children.some(({ type }) => type === 'gap') ? sparse(node, items) : all
  }
}

function sparse({ children }: Composite, items: readonly Layout[]): Layout {
  let length = 0
  const entries = children
    .filter(({ type }) => type !== 'property')
    .flatMap((child, index) => {
      length += child.type === 'gap' ? Number(leafValue(child)) : 1
      return child.type === 'gap' ? [] : [sequence(`${length - 1}: `, items[index] ?? '')]
    })
  return entries.length > 0
    ? call('Object.assign', `Array(${length})`, list('{}', entries))
    : `Array(${length})`
}

/** An object that contains itself is made empty, named, and then filled. */
function cyclic(node: Composite, parts: readonly Layout[], variable: string): Layout {
  const { type } = node.shape
  const empty = new Composite({ ...node.shape, integrity: undefined }, [], node.place)
  const named = sequence(`(${variable} = `, literal(empty, []), ')')
  if (type !== 'map' && type !== 'set') {
    const content = new Composite({ type }, node.children, node.place)
    return call('Object.assign', named, literal(content, parts))
  }
  const method = type === 'map' ? '.set(...' : '.add('
  return sorted(node, parts).items.reduce((object, item) => sequence(object, method, item, ')'), named)
}
