// Speeds up the search for a failure that has the same cause as an earlier one.

import { Gate, type Search } from './gate.ts'
import type { Node } from './node.ts'
import { Pattern } from './patterns/pattern.ts'
import { restore, type StoredHoleSite } from './patterns/stored-hole-site.ts'
import { type FailureText, reduce } from './reducer.ts'
import { applyEdits, type Edit, isWellFormed, nodeAt, walk } from './tree.ts'

/** The result of an earlier search. */
export interface KnownCause {
  /** The hash of the minimal input. `root` is a deserialised copy, which may have lost a class. */
  readonly hash: number
  readonly root: Node
  readonly holeSites: readonly StoredHoleSite[]
  /** Several failures have ended at it, so the search only checks it. */
  readonly isSettled?: boolean | undefined
}

// A match costs about as much as a parse, so each use of matching has a budget in characters.
/** Up to this size, a pattern is also matched loosely, and a text is not cut down before matching. */
const SMALL = 10_000
const FINDING_BUDGET = 600_000
const CUTTING_BUDGET = 150_000
const CUTTING_BUDGET_PER_CHARACTER = 6
const LEAST_MATCH_COST = 100

const MOST_FALSE_MATCHES = 3
/** If this many runs do not improve on a known minimal input, it is taken to be minimal for this test too. */
const RUNS_TO_CONFIRM = 8

/** Rebuilds a known cause's pattern, to match as loosely as `original` needs. Holes not found stay concrete. */
export function patternOf({ root, holeSites }: KnownCause, original = root): Pattern {
  const restored = holeSites.flatMap((stored) => restore(root, stored) ?? [])
  return new Pattern(root, restored, { closed: [], original, passed: [] })
}

/** The whole pattern of a known cause whose minimal input differs from the gate's at most inside the holes. */
export function inherit(gate: Gate, knownCauses: readonly KnownCause[]): Pattern | undefined {
  const { best: root, original, passed } = gate
  for (const cause of knownCauses) {
    const holeSites = cause.holeSites.flatMap((stored) => restore(root, stored) ?? [])
    if (holeSites.length === 0 || holeSites.length < cause.holeSites.length) continue
    const pattern = new Pattern(root, holeSites, { closed: [], original, passed })
    if (root.hash === cause.hash || pattern.shown().hash === patternOf(cause).shown().hash) return pattern
  }
  return undefined
}

/** Like `reduce`, but first tries the part of the input in which a known pattern is found. */
export function* reduceWithKnownCauses(
  gate: Gate,
  knownCauses: readonly KnownCause[],
  said: FailureText,
): Search<void> {
  const input = gate.best
  for (const cause of knownCauses.slice(0, Math.ceil(FINDING_BUDGET / (input.size + 1)))) {
    if (gate.stopped || gate.misses >= MOST_FALSE_MATCHES) break
    const pattern = patternOf(cause, input.size <= SMALL ? input : undefined)
    const around = aroundMatch(pattern, input)
    const ownPart = around && cutTo(pattern, around, true)
    if (!ownPart || !(yield* gate.offer(ownPart))) continue
    // No control has judged these edits yet, so they may lead only to the known result.
    const simplest = cutTo(pattern, ownPart, false)
    if (simplest.hash === cause.hash) yield* gate.offer(simplest)
    break
  }
  const { best, runs } = gate
  const isKnown = knownCauses.some(({ hash }) => hash === best.hash)
  const rest = reduce(gate, false, best === input ? said : { refusal: said.refusal })
  for (let step = rest.next(); !step.done; step = rest.next(yield step.value)) {
    if (isKnown && gate.best.hash === best.hash && gate.runs - runs >= RUNS_TO_CONFIRM) break
  }
  gate.setPolicy(undefined)
}

/** Makes a known minimal input the best, with no run, if it can be cut out of the input. */
export function adoptKnownResult(gate: Gate, knownCauses: readonly KnownCause[]): boolean {
  const input = gate.best
  return knownCauses.some((cause) => {
    const pattern = patternOf(cause, input.size <= SMALL ? input : undefined)
    const around = aroundMatch(pattern, input)
    const minimal = around && cutTo(pattern, cutTo(pattern, around, true), false)
    if (minimal?.hash !== cause.hash) return false
    const offer = gate.offer(minimal)
    while (!offer.next('fails').done);
    return gate.best === minimal
  })
}

/** Cuts a large text down to the match and its ancestors. Undefined if there is no match, or that loses it. */
function aroundMatch(pattern: Pattern, input: Node): Node | undefined {
  const match = pattern.find(input)
  const anchors = match?.found.filter(({ isSpliced }) => isSpliced) ?? []
  if (!match || input.size <= SMALL || anchors.length === 0) return match && input
  const edited = applyEdits(
    input,
    anchors.flatMap((anchor) => deletionsAround(anchor, input)),
  )
  return edited.root.size <= SMALL && isWellFormed(edited) && pattern.find(edited.root)
    ? edited.root
    : undefined
}

/** Deletes the optional siblings of `anchor` and of its ancestors. It is from another parse, so is found by hash. */
function deletionsAround(anchor: Node, root: Node): Edit[] {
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

/** Reduces `input` for as long as the pattern matches, without running the test. Origins are kept. */
function cutTo(pattern: Pattern, input: Node, deleteOnly: boolean): Node {
  const gate = new Gate(input)
  const search = reduce(gate, deleteOnly)
  let budget = CUTTING_BUDGET + CUTTING_BUDGET_PER_CHARACTER * input.size
  for (let step = search.next(); !step.done && budget > 0; ) {
    const { candidate } = step.value
    budget -= Math.max(candidate.size, LEAST_MATCH_COST)
    step = search.next(pattern.find(candidate) ? 'fails' : 'passes')
  }
  return gate.best
}
