// The short way for a failure that has the cause of an earlier one.
import { Gate, type Search } from './gate.ts'
import type { Node } from './node.ts'
import { Pattern } from './patterns/pattern.ts'
import { restore, type StoredHoleSite } from './patterns/sketch.ts'
import { reduce } from './reducer.ts'
import { applyEdits, type Edit, isWellFormed, nodeAt, walk } from './tree.ts'

/** The result of an earlier search. */
export interface KnownCause {
  /** Of its minimal input. `root` is a copy of that, which may have lost a class on the way. */
  readonly hash: number
  readonly root: Node
  readonly holeSites: readonly StoredHoleSite[]
}

// Matching costs about a parse, so it is rationed, in characters.
/** Up to this size, a pattern is also looked for loosely, and a text need not be narrowed first. */
const SMALL = 10_000
const FOR_LOOKING = 600_000
const FOR_CUTTING = 150_000
const CUTTING_PER_CHARACTER = 6
const LEAST_MATCH = 100

const MOST_FALSE_LEADS = 3
/** A few runs show whether the minimal input of one test is that of another too. */
const TRUSTED_AFTER = 8

/** Holes that cannot be found again stay as they are in `root`. It matches as loosely as `original` needs. */
export function patternOf({ root, holeSites }: KnownCause, original = root): Pattern {
  const restored = holeSites.flatMap((sketch) => restore(root, sketch) ?? [])
  return new Pattern(root, restored, { closed: [], original, passing: undefined })
}

/** A precedent's whole pattern, on a minimal input that differs from its own at most inside the holes. */
export function inherit(root: Node, knownCauses: readonly KnownCause[]): Pattern | undefined {
  for (const cause of knownCauses) {
    const holeSites = cause.holeSites.flatMap((sketch) => restore(root, sketch) ?? [])
    if (holeSites.length === 0 || holeSites.length < cause.holeSites.length) continue
    const pattern = new Pattern(root, holeSites)
    if (root.hash === cause.hash || pattern.shown().hash === patternOf(cause).shown().hash) return pattern
  }
  return undefined
}

/** Like `reduce`, but first tries the part of the input in which a known pattern is found. */
export function* reduceWithKnownCauses(
  gate: Gate,
  knownCauses: readonly KnownCause[],
  hint?: string,
): Search<void> {
  const input = gate.best
  for (const cause of knownCauses.slice(0, Math.ceil(FOR_LOOKING / (input.size + 1)))) {
    if (gate.stopped || gate.misses >= MOST_FALSE_LEADS) break
    const pattern = patternOf(cause, input.size <= SMALL ? input : undefined)
    const around = aroundMatch(pattern, input)
    const ownPart = around && cutTo(pattern, around, true)
    if (!ownPart || !(yield* gate.offer(ownPart))) continue
    yield* gate.offer(cutTo(pattern, ownPart, false))
    break
  }
  const { best, runs } = gate
  const isKnown = knownCauses.some(({ hash }) => hash === best.hash)
  const rest = reduce(gate, false, best === input ? hint : undefined)
  for (let step = rest.next(); !step.done; step = rest.next(yield step.value)) {
    if (isKnown && gate.best.hash === best.hash && gate.runs - runs >= TRUSTED_AFTER) break
  }
  gate.policy = undefined
}

/** Drops all of a large text but the way to the match. Absent when there is none, or that loses it. */
function aroundMatch(pattern: Pattern, input: Node): Node | undefined {
  const match = pattern.find(input)
  const anchors = match?.found.filter(({ isSpliced }) => isSpliced) ?? []
  if (!match || input.size <= SMALL || anchors.length === 0) return match && input
  const edited = applyEdits(
    input,
    anchors.flatMap((anchor) => allButTheWayTo(anchor, input)),
  )
  return edited.root.size <= SMALL && isWellFormed(edited) && pattern.find(edited.root)
    ? edited.root
    : undefined
}

/** The recogniser read the text anew, so the node is known only by its content. */
function allButTheWayTo(anchor: Node, root: Node): Edit[] {
  for (const site of walk(root, ({ size }) => size >= anchor.size)) {
    if (site.node.size !== anchor.size || site.node.hash !== anchor.hash) continue
    const edits: Edit[] = []
    for (let step = site.path; step; step = step.parent) {
      const { parent, index } = step
      for (const [other, { optional }] of (nodeAt(root, parent) as Node).children.entries()) {
        if (optional && other !== index) edits.push({ path: { parent, index: other }, node: undefined })
      }
    }
    return edits
  }
  return []
}

/** A reduction in which matching stands in for failing. What is left still knows where it came from. */
function cutTo(pattern: Pattern, input: Node, deleteOnly: boolean): Node {
  const gate = new Gate(input)
  const search = reduce(gate, deleteOnly)
  let ration = FOR_CUTTING + CUTTING_PER_CHARACTER * input.size
  for (let step = search.next(); !step.done && ration > 0; ) {
    const { candidate } = step.value
    ration -= Math.max(candidate.size, LEAST_MATCH)
    step = search.next(pattern.find(candidate) ? 'fails' : 'passes')
  }
  return gate.best
}
