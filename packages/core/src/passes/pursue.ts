import type { Focus } from '../focus.ts'
import type { Proposals } from '../gate.ts'
import { suspectsOf } from '../hints/suspects.ts'
import { stepsOf } from '../tree.ts'

/** With fewer items to delete, or a smaller share of the input, halving is as quick. */
const FEWEST_ITEMS = 4
const LEAST_SHARE = 0.25

/** For a failure whose message names the culprit: keeps only what leads there, from the top down. */
export function* pursue(root: Focus): Proposals {
  const { hint } = root.allowance
  if (!hint) return
  const before = root.node
  for (const suspects of suspectsOf(before, hint)) {
    if (suspects.length > 0)
      yield* keepOnly(
        root,
        suspects.map(({ path }) => stepsOf(path)),
      )
    if (root.node !== before) return
  }
}

/** Each route is the indexes on the way to a suspect. It ends at a refusal, or where the routes part. */
function* keepOnly(root: Focus, routes: readonly number[][]): Proposals {
  let focus: Focus | undefined = root
  for (let depth = 0; focus; depth++) {
    const { node }: Focus = focus
    const wanted = new Set(routes.map((route) => route[depth]))
    if (wanted.has(undefined)) return
    let [index = 0] = wanted
    const isKept = node.children.map((child, each) => !child.optional || wanted.has(each))
    const gone = node.children.filter((_, each) => !isKept[each])
    const gain = gone.reduce((sum, child) => sum + child.size, 0)
    if (gone.length >= FEWEST_ITEMS && gain >= LEAST_SHARE * root.node.size) {
      const kept = node.children.filter((_, each) => isKept[each])
      const isAccepted =
        (yield focus.offer([node.withChildren(kept)])) ||
        (!root.allowance.deleteOnly && (yield focus.offer([node.mended?.(kept) ?? node])))
      if (!isAccepted) return
      index = isKept.slice(0, index).filter(Boolean).length
    }
    focus = wanted.size === 1 ? focus.children()[index] : undefined
  }
}
