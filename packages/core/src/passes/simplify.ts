import type { Focus } from '../focus.ts'
import type { Proposals } from '../gate.ts'
import { isSmaller, type Node } from '../node.ts'
import { inChunks } from './chunks.ts'

/** For a part that must be there, whatever it is: an operand, a position in an array. */
export function simplifyChildren(focus: Focus): Proposals {
  return simplifySome(focus, () => true)
}

/** Gives each chosen child its simplest replacement, in chunks. */
export function* simplifySome(
  focus: Focus,
  isChosen: (index: number) => boolean,
  patience?: number,
): Proposals {
  const { node } = focus
  let children = node.children
  const changes = children.flatMap((child, index) => {
    const [simplest] = (isChosen(index) && child.simpler?.()) || []
    return simplest && isSmaller(simplest, child) ? [{ index, child, simplest }] : []
  })
  yield* inChunks(
    focus,
    changes,
    function* (chunk): Proposals<boolean> {
      const changed: Node[] = [...children]
      for (const { index, child, simplest } of chunk) changed[index] = child.replacedBy(simplest)
      const accepted = yield focus.offer([node.withChildren(changed)])
      if (accepted) children = changed
      return accepted
    },
    { weightOf: ({ child }) => child.size + 1, patience },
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
