// The places in a tree that a hint points at.
import type { Node } from '../node.ts'
import { childSites, type Site, walk } from '../tree.ts'
import { phrasesIn, positionIn, stepsIn } from './parse-hint.ts'

/** Each entry is one guess at the culprit, which may lie in several places. The likeliest comes first. */
export function* hintedSites(root: Node, hint: string): Generator<Site[]> {
  const steps = stepsIn(hint)
  yield childSites({ path: undefined, node: root }).flatMap((input) => follow(input, steps) ?? [])

  const leaves: { site: Site; start: number }[] = []
  let text = ''
  for (const site of walk(root, (node) => node.text === undefined)) {
    const says = site.node.text ?? site.node.numericValue
    if (says === undefined) continue
    leaves.push({ site, start: text.length })
    text += `${says}\n`
  }
  const siteAt = (offset: number): Site | [] => {
    const leaf = leaves.findLast(({ start }) => start <= offset)
    return leaf ? innermost(leaf.site, offset - leaf.start) : []
  }
  for (const offsets of phrasesIn(text, hint)) yield offsets.flatMap(siteAt)

  const position = root.children[0]?.text === undefined ? undefined : positionIn(text, hint)
  if (position !== undefined) yield [position].flatMap(siteAt)
}

/** The site that a path of keys leads to. A key that is not found is skipped, since it may be a wrapper's. */
function follow(input: Site, steps: readonly string[]): Site | undefined {
  let site = input
  for (const step of steps) {
    if (site.node.text !== undefined) break
    const children = childSites(site)
    const property = children.find(({ node }) => node.key === step)
    const item = site.node.isUnordered ? undefined : children[Number(step)]
    site = (property ? childSites(property).at(-1) : item) ?? site
  }
  return site === input ? undefined : site
}

/** The smallest node of a text that holds the character at `offset`. */
function innermost(top: Site, offset: number): Site {
  let [site, start] = [top, 0]
  for (let isInside = true; isInside; ) {
    const outer = site.node.text ?? ''
    let position = 0
    isInside = false
    for (const child of childSites(site)) {
      const { text = '' } = child.node
      const from = outer.indexOf(text, position)
      position = from + text.length
      if (start + position <= offset) continue
      ;[site, start, isInside] = [child, start + from, true]
      break
    }
  }
  return site
}
