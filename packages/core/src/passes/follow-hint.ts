import type { Cursor } from '../cursor.ts'
import type { Proposals } from '../gate.ts'
import { hintedSites } from '../hints/hinted-sites.ts'
import { stepsOf } from '../tree.ts'

/** With fewer items to delete, or a smaller share of the input, halving is as quick. */
const FEWEST_ITEMS = 4
const LEAST_SHARE = 0.25

/** For a failure whose message names the culprit: keeps only what leads there, from the top down. */
export function* followHint(root: Cursor): Proposals {
  const { hint } = root.limits
  if (!hint) return
  const before = root.node
  for (const sites of hintedSites(before, hint)) {
    if (sites.length > 0)
      yield* keepOnly(
        root,
        sites.map(({ path }) => stepsOf(path)),
      )
    if (root.node !== before) return
  }
}

/** Deletes what lies off the routes, which are child indexes from the root. Stops at a rejection or a fork. */
function* keepOnly(root: Cursor, routes: readonly number[][]): Proposals {
  let cursor: Cursor | undefined = root
  for (let depth = 0; cursor; depth++) {
    const { node }: Cursor = cursor
    const wanted = new Set(routes.map((route) => route[depth]))
    if (wanted.has(undefined)) return
    let [index = 0] = wanted
    const isKept = node.children.map((child, each) => !child.optional || wanted.has(each))
    const gone = node.children.filter((_, each) => !isKept[each])
    const gain = gone.reduce((sum, child) => sum + child.size, 0)
    if (gone.length >= FEWEST_ITEMS && gain >= LEAST_SHARE * root.node.size) {
      const kept = node.children.filter((_, each) => isKept[each])
      const isAccepted =
        (yield cursor.offer([node.withChildren(kept)])) ||
        (!root.limits.deleteOnly && (yield cursor.offer([node.withReferencesRepaired?.(kept) ?? node])))
      if (!isAccepted) return
      index = isKept.slice(0, index).filter(Boolean).length
    }
    const goesOn: boolean = wanted.size === 1 && !(node.isList && root.limits.keepsItemsWhole)
    cursor = goesOn ? cursor.children()[index] : undefined
  }
}
