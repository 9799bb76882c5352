import type { Focus } from '../focus.ts'
import type { Proposals } from '../gate.ts'
import { isSmaller, type Node } from '../node.ts'
import { inChunks } from './chunks.ts'

/** For a part that must be there, whatever it is: an operand, a position in an array, padding. */
export function* simplifyChildren(focus: Focus): Proposals {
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
  )
}

/** For a part that cannot be the simplest of its kind, but can be simpler than it is. */
export function* simplify(focus: Focus): Proposals {
  while (yield focus.offer(focus.node.simpler?.() ?? []));
}

/** For a threshold: finds the whole number nearest to zero that still fails. */
export function* lowerNumber(focus: Focus): Proposals {
  const { node } = focus
  if (node.amount === undefined || !node.withAmount || !Number.isInteger(node.amount)) return
  const sign = Math.sign(node.amount)
  const at = (magnitude: number): Node | undefined => node.withAmount?.(sign * magnitude)
  let high = Math.abs(node.amount)
  let low = 0

  // A number that cannot take a first step down is at its threshold, or is one exact value.
  const start = high
  for (const step of [Math.floor(start / 2), start - 1, start - 2, Math.floor(start / 10)]) {
    if (step > 0 && high === start && (yield focus.offer([at(step)]))) high = step
  }
  if (high === start) return

  for (;;) {
    const middle = Math.floor(
      high > 4 * (low + 1) ? Math.sqrt(low + 1) * Math.sqrt(high) : low / 2 + high / 2,
    )
    if (middle <= low || middle >= high) return
    if (yield focus.offer([at(middle)])) high = middle
    else low = middle
  }
}
