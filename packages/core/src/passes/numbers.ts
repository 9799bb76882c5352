import type { Cursor } from '../cursor.ts'
import type { Proposals } from '../gate.ts'
import type { Node } from '../node.ts'
import { type Edit, type Site, walk } from '../tree.ts'

/** For a threshold: finds the whole number nearest to zero that still fails. */
export function* lowerNumber(cursor: Cursor): Proposals {
  const { node } = cursor
  if (node.numericValue === undefined || !node.withNumericValue || !Number.isInteger(node.numericValue))
    return
  const sign = Math.sign(node.numericValue)
  const at = (magnitude: number): Node | undefined => node.withNumericValue?.(sign * magnitude)
  let high = Math.abs(node.numericValue)
  let low = 0

  // If none of these first steps down fails, the number is at its threshold, or only this value fails.
  const start = high
  for (const step of [Math.floor(start / 2), start - 1, start - 2, Math.floor(start / 10)]) {
    if (step > 0 && high === start && (yield cursor.offer([at(step)]))) high = step
  }
  if (high === start) return

  for (;;) {
    const middle = Math.floor(
      high > 4 * (low + 1) ? Math.sqrt(low + 1) * Math.sqrt(high) : low / 2 + high / 2,
    )
    if (middle <= low || middle >= high) return
    if (yield cursor.offer([at(middle)])) high = middle
    else low = middle
  }
}

/** For two numbers of which only the sum, or only the difference, matters. */
export function* shiftNumbers(root: Cursor): Proposals {
  const sites = [...walk(root.node, ({ isBulk }) => !isBulk)].filter(({ node }) => node.numericValue)
  const set = ({ path, node }: Site, numericValue: number): Edit => ({
    path,
    node: node.withNumericValue?.(numericValue) ?? node,
  })
  let carried = sites[0]?.node.numericValue ?? 0
  const isStalled = root.watchStall()
  for (const [index, second] of sites.slice(1).entries()) {
    const first = sites[index]
    if (!first || isStalled()) return
    const numericValue = second.node.numericValue ?? 0
    let next = numericValue
    for (const shifted of [numericValue + carried, numericValue - carried]) {
      if (next === numericValue && (yield [[set(first, 0), set(second, shifted)]])) next = shifted
    }
    carried = next
  }
}
