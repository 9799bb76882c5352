// Misherghi and Su's hierarchical delta debugging, with Hodován, Kiss and Gyimóthy's preprocessing.
import type { Gate, Search } from '../gate.ts'
import { isSmaller, type Node } from '../node.ts'
import { applyEdits, childSites, type Edit, fold, type Site, withChangedChildren } from '../tree.ts'
import { ddmin, type Minimiser } from './ddmin.ts'

export interface Preprocessing {
  readonly squeeze?: boolean | undefined
  readonly hideTokens?: boolean | undefined
}

/** Minimises each level in turn, from the top. */
export function* hdd(gate: Gate, preprocessing: Preprocessing, minimise: Minimiser = ddmin): Search<void> {
  const { squeeze = true, hideTokens = true } = preprocessing
  const below = (site: Site): Site[] => (squeeze ? childSites(site).map(squeezed) : childSites(site))
  const attempt = gate.editing()
  let made: Edit[] = []
  for (let level = below({ path: undefined, node: gate.best }); level.length > 0; ) {
    const visible = hideTokens ? level.filter(({ node }) => !isUnremovableToken(node)) : level
    const removals = visible.map(removal)
    const kept = yield* minimise(removals, (edits) => attempt(made.concat(edits)))
    made = made.concat(removals.filter((edit) => !kept.has(edit)))
    level = visible.filter((_, index) => kept.has(removals[index] as Edit)).flatMap(below)
  }
}

/** The second phase of HDD+. */
export const oneByOne: Minimiser = function* (edits, attempt) {
  const made: (typeof edits)[number][] = []
  const kept = new Set<(typeof edits)[number]>()
  for (const edit of edits) {
    if (yield* attempt([...made, edit])) made.push(edit)
    else kept.add(edit)
  }
  return kept
}

/** The edit that removes a node. One that its parent needs is replaced by its minimal form. */
function removal({ path, node }: Site): Edit {
  return { path, node: node.optional ? undefined : minimalForm(node) }
}

const minimalForms = new WeakMap<Node, Node>()

/** The format's minimal string for a node, or failing that the node with every child removed. */
function minimalForm(top: Node): Node {
  const given = (node: Node): Node | undefined => {
    const [simplest] = minimalForms.has(node) ? [] : (node.simpler?.() ?? [])
    if (simplest && isSmaller(simplest, node)) minimalForms.set(node, node.replacedBy(simplest))
    return minimalForms.get(node)
  }
  return fold<Node, Node>(
    top,
    (node) => (given(node) ? [] : node.children.filter((child) => !child.optional)),
    (node, required) => {
      const isWhole = (): boolean => required.length === node.children.length
      const form =
        minimalForms.get(node) ??
        (isWhole() ? withChangedChildren(node, required) : node.withChildren(required))
      minimalForms.set(node, form)
      return form
    },
  )
}

function isUnremovableToken(node: Node): boolean {
  return !node.optional && node.children.length === 0 && minimalForm(node) === node
}

/** The lowest node of a chain of only children whose removals all give the same content. */
function squeezed(top: Site): Site {
  for (let site = top; ; ) {
    const { node } = site
    const [only] = !node.optional && node.children.length === 1 ? childSites({ path: undefined, node }) : []
    if (!only || applyEdits(node, [removal(only)]).root.hash !== minimalForm(node).hash) return site
    site = { path: { parent: site.path, index: 0 }, node: only.node }
  }
}
