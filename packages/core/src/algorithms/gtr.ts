// Generalized tree reduction, by Herfert, Patra and Pradel.
import type { Gate, Search, TryEdits } from '../gate.ts'
import { isSmaller, type Node } from '../node.ts'
import { childSites, type Edit, type Site } from '../tree.ts'
import { ddmin } from './ddmin.ts'
import type { Template } from './templates.ts'

/** The edits that a template offers for one node. */
interface Replacements {
  readonly node: Node
  readonly edits: readonly Edit[]
}

/** Applies each template to each level in turn, from the top. */
export function* gtr(gate: Gate, templates: readonly Template[]): Search<void> {
  for (let depth = 0; level(gate.best, depth + 1).length > 0; depth++) {
    for (const template of templates) {
      const offered = level(gate.best, depth).flatMap((parent) => replacementsBelow(parent, template))
      const isAtMostOne = template.isAtMostOne ?? offered.every(({ edits }) => edits.length <= 1)
      const all = offered.flatMap(({ edits }) => edits)
      yield* isAtMostOne ? ddmin(all, gate.editing()) : backtrack(offered, gate.editing())
    }
  }
}

function level(root: Node, depth: number): Site[] {
  let sites: Site[] = [{ path: undefined, node: root }]
  for (let step = 0; step < depth; step++) sites = sites.flatMap(childSites)
  return sites
}

function replacementsBelow(parent: Site, template: Template): Replacements[] {
  return childSites(parent).map(({ path, node }) => ({
    node,
    edits: template
      .candidates(node, parent.node)
      .filter((candidate) => isLess(candidate, node))
      .map((candidate) => ({ path, node: candidate })),
  }))
}

/** Goes round the level until no node has a smaller replacement, since one may free another. */
function* backtrack(offered: readonly Replacements[], attempt: TryEdits): Search<void> {
  let chosen = new Map<Replacements, Edit>()
  for (let isImproved = true; isImproved; ) {
    isImproved = false
    for (const replacements of offered) {
      for (const edit of replacements.edits) {
        if (!isLess(edit.node, (chosen.get(replacements) ?? replacements).node)) continue
        const next = new Map(chosen).set(replacements, edit)
        if (yield* attempt([...next.values()])) [chosen, isImproved] = [next, true]
      }
    }
  }
}

/** Like `isSmaller`, where `undefined` stands for a deleted node and is the smallest. */
function isLess(a: Node | undefined, b: Node | undefined): boolean {
  return b !== undefined && (a === undefined || isSmaller(a, b))
}
