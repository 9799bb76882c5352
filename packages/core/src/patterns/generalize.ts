import type { Gate, Search } from '../gate.ts'
import type { Hole, Node } from '../node.ts'
import type { Random } from '../random.ts'
import { applyEdits, childSites, type Edit, isWellFormed, type Site, walk } from '../tree.ts'
import { type Opening, Pattern } from './pattern.ts'

export interface CheckedPattern {
  readonly pattern: Pattern
  readonly samples: { run: number; failed: number }
}

/** With more than these, it is no pattern that a person would read. */
const LARGEST_SIZE = 1000
const MOST_HOLES = 16
const RANDOM_SAMPLES = 5
const FINAL_SAMPLES = 100
const FEWEST_FINAL_SAMPLES = 20
/** The share of samples that must fail the same way. The others may only be unresolved. */
const VALID_SHARE = 0.7
const NARROWINGS = 6

/** DDSET's abstraction: finds the nodes of `gate.best` that may be anything, and checks them together. */
export function* generalize(gate: Gate, random: Random): Search<CheckedPattern | undefined> {
  if (gate.best.size > LARGEST_SIZE) return undefined
  let openings = yield* findOpenings(gate, random, childSites({ path: undefined, node: gate.best }))
  for (let round = 0; round <= NARROWINGS && openings.length > 0; round++) {
    const pattern = new Pattern(gate.best, openings)
    const { run, failed, refutation } = yield* check(gate, random, pattern)
    if (!refutation) return run >= FEWEST_FINAL_SAMPLES ? { pattern, samples: { run, failed } } : undefined
    const index = yield* blame(gate, refutation)
    const wrong = openings[index]
    if (!wrong || gate.stopped) return undefined
    const holes = wrong.node.holes?.() ?? []
    const narrower = holes.slice(holes.findIndex(({ name }) => name === wrong.hole.name) + 1)
    const hole = yield* chooseHole(gate, random, wrong, narrower)
    const instead = hole ? [{ ...wrong, hole }] : yield* findOpenings(gate, random, childSites(wrong))
    openings = openings.toSpliced(index, 1, ...instead)
  }
  return undefined
}

function* findOpenings(gate: Gate, random: Random, tops: readonly Site[]): Search<Opening[]> {
  const openings: Opening[] = []
  const pending = tops.toReversed()
  for (let site = pending.pop(); site && !gate.stopped; site = pending.pop()) {
    const hole = yield* chooseHole(gate, random, site, site.node.holes?.() ?? [])
    if (hole) openings.push({ ...site, hole })
    else pending.push(...childSites(site).reverse())
    if (openings.length > MOST_HOLES) return []
  }
  return openings
}

/** The first hole of which every sample fails, or else the first of which enough do. */
function* chooseHole(
  gate: Gate,
  random: Random,
  site: Site,
  holes: readonly Hole[],
): Search<Hole | undefined> {
  let tolerable: Hole | undefined
  for (const hole of holes) {
    const share = yield* failingShare(gate, random, site, hole)
    if (share === 1) return hole
    if (share >= VALID_SHARE) tolerable ??= hole
  }
  return tolerable
}

/** It is 0 as soon as one sample passes. */
function* failingShare(gate: Gate, random: Random, { path }: Site, hole: Hole): Search<number> {
  // Random samples would never be equal to another part of the input, so those parts are tried too.
  const others = [...walk(gate.best)].map(({ node }) => node).filter((node) => node.children.length === 0)
  const samples = [
    ...hole.telling,
    ...others.filter((node) => hole.matches(node)).slice(0, 3),
    ...random.list(RANDOM_SAMPLES, RANDOM_SAMPLES, () => hole.sample(random)),
  ]
  const candidates = samples
    .map((node) => applyEdits(gate.best, [{ path, node }]))
    .filter((edited) => edited.root.hash !== gate.best.hash && isWellFormed(edited))
  let unresolved = 0
  for (const { root } of candidates) {
    const answer = yield* gate.probe(root, 'generalize')
    if (answer === 'passes' || answer === 'stop') return 0
    if (answer === 'unresolved' && ++unresolved > candidates.length * (1 - VALID_SHARE)) return 0
  }
  return candidates.length > 0 ? 1 - unresolved / candidates.length : 0
}

interface Check {
  run: number
  failed: number
  /** A sample that passed, or one of too many that were unresolved. */
  refutation?: Edit[]
}

function* check(gate: Gate, random: Random, pattern: Pattern): Search<Check> {
  let run = 0
  let failed = 0
  for (let draws = 0; run < FINAL_SAMPLES && draws < 10 * FINAL_SAMPLES; draws++) {
    const edits = pattern.draw(random)
    const candidate: Node = applyEdits(pattern.root, edits).root
    const isFresh = gate.verdictOn(candidate) === undefined
    const answer = yield* gate.probe(candidate, 'generalize')
    if (answer === 'stop') break
    if (isFresh) run++
    if (isFresh && answer === 'fails') failed++
    const tooManyUnresolved = run - failed > Math.max(run, FEWEST_FINAL_SAMPLES) * (1 - VALID_SHARE)
    if (answer === 'passes' || tooManyUnresolved) return { run, failed, refutation: edits }
  }
  return { run, failed }
}

/** Fills the holes one after another, to find the one at which the failure is lost. */
function* blame(gate: Gate, edits: readonly Edit[]): Search<number> {
  for (let count = 1; count < edits.length; count++) {
    const { root } = applyEdits(gate.best, edits.slice(0, count))
    if ((yield* gate.probe(root, 'generalize')) !== 'fails') return count - 1
  }
  return edits.length - 1
}
