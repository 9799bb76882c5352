import type { Focus } from '../focus.ts'
import type { Proposals } from '../gate.ts'
import { isSmaller, type Node } from '../node.ts'
import { inChunks } from './chunks.ts'

/** Filler replaces long stretches or nothing, so it is given up after the whole and its halves. */
const FILLER_PATIENCE = 2

/** For a text of which only the length matters. */
export function fill(focus: Focus): Proposals {
  return simplifyChildren(focus, FILLER_PATIENCE)
}

/** For a part that must be there, whatever it is: an operand, a position in an array. */
export function* simplifyChildren(focus: Focus, patience?: number): Proposals {
  const { node } = focus
  let children = node.children
  const changes = children.flatMap((child, index) => {
    const [simplest] = child.simpler?.() ?? []
    return simplest && isSmaller(simplest, child) ? [{ index, child, simplest }] : []
  })
  yield* inChunks(
    focus,
    changes,
    ({ child }) => child.size + 1,
    function* (chunk): Proposals<boolean> {
      const changed: Node[] = [...children]
      for (const { index, child, simplest } of chunk) changed[index] = child.replacedBy(simplest)
      const accepted = yield focus.offer([node.withChildren(changed)])
      if (accepted) children = changed
      return accepted
    },
    patience,
  )
}

/** For a part that cannot be the simplest of its kind, but can be simpler than it is. */
export function* simplify(focus: Focus): Proposals {
  while (yield focus.offer(focus.node.simpler?.() ?? []));
}

/** For a construct that a plainer one can stand in for, such as a method that could be a function. */
export function* rewrite(focus: Focus): Proposals {
  yield focus.offer(focus.node.rewrites?.() ?? [])
}
