import type { Cursor } from '../cursor.ts'
import type { Proposals } from '../gate.ts'
import { isSmaller, type Node } from '../node.ts'
import { inChunks } from './chunks.ts'

/** For a part that must be there, whatever it is: an operand, a position in an array. */
export function simplifyChildren(cursor: Cursor): Proposals {
  return simplifySome(cursor, () => true)
}

/** Gives each chosen child its simplest replacement, in chunks. */
export function* simplifySome(
  cursor: Cursor,
  isChosen: (index: number) => boolean,
  maxStall?: number,
): Proposals {
  const { node } = cursor
  let children = node.children
  const changes = children.flatMap((child, index) => {
    const [simplest] = (isChosen(index) && child.simpler?.()) || []
    return simplest && isSmaller(simplest, child) ? [{ index, child, simplest }] : []
  })
  yield* inChunks(
    cursor,
    changes,
    function* (chunk): Proposals<boolean> {
      const changed: Node[] = [...children]
      for (const { index, child, simplest } of chunk) changed[index] = child.replacedBy(simplest)
      const accepted = yield cursor.offer([node.withChildren(changed)])
      if (accepted) children = changed
      return accepted
    },
    { weightOf: ({ child }) => child.size + 1, maxStall },
  )
}

/** For a part that cannot be the simplest of its kind, but can be simpler than it is. */
export function* simplify(cursor: Cursor): Proposals {
  while (yield cursor.offer(cursor.node.simpler?.() ?? []));
}

/** For a construct that a plainer one can stand in for, such as a method that could be a function. */
export function* rewrite(cursor: Cursor): Proposals {
  yield cursor.offer(cursor.node.rewrites?.() ?? [])
}
