// Makes fresh values from a tree.

import { fold } from '@boildown/core'
import type { Atom } from './atom.ts'
import { Composite } from './composite.ts'
import { markMade } from './made-objects.ts'

import type { Rewrite } from './read.ts'
import { referredId } from './sharing.ts'
import { StringNode } from './string.ts'
import type { ValueNode } from './value-node.ts'

export type Realm = typeof globalThis

/** `restore` puts the secrets back into a string. */
export function build(root: ValueNode, realm: Realm, restore?: Rewrite): unknown {
  function leaf(node: ValueNode): unknown {
    if (!(node instanceof StringNode)) return leafValue(node)
    const text = restore?.(node.text) ?? node.text
    return node.document.toValue ? node.document.toValue(text, realm) : text
  }
  // A shared object is made on the way down and filled on the way up, so it can contain itself.
  const shared = new Map<number | undefined, object>()
  return fold<ValueNode, unknown>(
    root,
    (node) => {
      if (!(node instanceof Composite)) return []
      if (node.shape.id !== undefined) shared.set(node.shape.id, emptyObject(node, realm, leaf))
      return node.children
    },
    (node, parts) => {
      if (!(node instanceof Composite))
        return node.type === 'reference' ? shared.get(referredId(node)) : leaf(node)
      if (node.type === 'property' || node.type === 'pair' || node.type === 'inputs') return parts
      return filled(shared.get(node.shape.id) ?? emptyObject(node, realm, leaf), node, parts)
    },
  )
}

export function leafValue(node: ValueNode): unknown {
  return node instanceof StringNode ? node.text : (node as Atom).content.value
}

function emptyObject({ shape, children }: Composite, realm: Realm, leaf: typeof leafValue): object {
  switch (shape.type) {
    case 'array':
      return new realm.Array()
    case 'map':
      return new realm.Map()
    case 'set':
      return new realm.Set()
    case 'date':
      return new realm.Date(...(children.slice(0, 1).map(leafValue) as [number]))
    case 'regexp':
      return new realm.RegExp(...(children.slice(0, 2).map(leaf) as [string, string]))
    case 'binary': {
      const elements = children.map(leafValue) as number[]
      if (shape.builtIn === 'ArrayBuffer') return new realm.Uint8Array(elements).buffer
      return new realm[shape.builtIn as 'Uint8Array'](elements)
    }
    default:
      return new realm.Object()
  }
}

/** The prototype comes last, so that no setter or method of a subclass runs. */
function filled(object: object, { shape, children }: Composite, parts: readonly unknown[]): object {
  children.forEach((child, index) => {
    const part = parts[index]
    if (child.type === 'property') define(object, child as Composite, part as [PropertyKey, unknown])
    else if (shape.type === 'map') (object as Map<unknown, unknown>).set(...(part as [unknown, unknown]))
    else if (shape.type === 'set') (object as Set<unknown>).add(part)
    else if (child.type === 'gap') (object as unknown[]).length += part as number
    else if (shape.type === 'array') (object as unknown[]).push(part)
  })
  const { prototype, integrity, source } = shape
  if (source) markMade(object, source)
  if (prototype !== undefined && prototype !== Object.getPrototypeOf(object))
    Object.setPrototypeOf(object, prototype)
  if (integrity) (Object[integrity] as (object: object) => void)(object)
  return object
}

function define(object: object, { shape, children }: Composite, [key, value]: [PropertyKey, unknown]): void {
  if (children[1]?.type === 'accessor') Object.defineProperty(object, key, value as PropertyDescriptor)
  else if (!shape.attributes && !(key in object)) (object as Record<PropertyKey, unknown>)[key] = value
  else {
    const attributes = shape.attributes ?? { enumerable: true, configurable: true, writable: true }
    Object.defineProperty(object, key, { ...attributes, value })
  }
}
