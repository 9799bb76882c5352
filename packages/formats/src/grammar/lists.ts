import type { Derivation } from './rules.ts'

/** An item of a separated list, which takes the separator after it along when it goes. */
export interface Listed extends Derivation {
  readonly list?: string
  readonly outerEnd?: number | undefined
}

/**
 * In `item (',' item)*` the grammar requires the first item, though any item could be the only one. This
 * finds such lists, and their mirror image `(item ',')* item`, and makes every item optional.
 */
export function withFreeItems(
  nodes: readonly Derivation[],
  isSeparator: (node: Derivation) => boolean,
): Listed[] {
  const result: Listed[] = []
  for (let index = 0; index < nodes.length; index++) {
    const anchor = nodes[index] as Derivation
    const itemIn = (group: Derivation | undefined, side: 'start' | 'end'): Derivation | undefined => {
      if (!anchor.rule || anchor.optional || !group?.optional) return undefined
      if (group.rule) return group.rule === anchor.rule && !('list' in group) ? group : undefined
      const others = [...group.children()]
      const item = side === 'end' ? others.pop() : others.shift()
      return item?.rule === anchor.rule && item[side] === group[side] && others.every(isSeparator)
        ? item
        : undefined
    }
    const before: Derivation[] = []
    for (let item = itemIn(result.at(-1), 'start'); item; item = itemIn(result.at(-1), 'start')) {
      before.push(item)
      result.pop()
    }
    const items = [...before.reverse(), anchor]
    for (let item = itemIn(nodes[index + 1], 'end'); item; item = itemIn(nodes[++index + 1], 'end'))
      items.push(item)
    if (items.length === 1) result.push(anchor)
    else {
      const list = `list at ${anchor.start}`
      items.forEach((item, at) => {
        result.push({ ...item, optional: true, list, outerEnd: items[at + 1]?.start })
      })
    }
  }
  return result
}
