import type { Gate, Search } from '../gate.ts'
import type { Node } from '../node.ts'
import type { Random } from '../random.ts'
import { childSites } from '../tree.ts'
import { findHoles, LARGEST_PATTERN, MOST_HOLES } from './abstraction.ts'
import { type CheckedPattern, check } from './check.ts'
import { GeneralizerContext } from './context.ts'
import { countShown, type HoleSite } from './hole-site.ts'
import { isolate, revise } from './isolation.ts'
import { Pattern } from './pattern.ts'
import { markDistinctNames, shareEqualParts } from './relations.ts'
import type { Sampling } from './sampling.ts'
import { findOpenGaps } from './surroundings.ts'

const LARGEST_INPUT = 100_000
const MOST_CHECKS = 6

/** DDSET: finds the parts of `gate.best` that may be anything, and checks them together on fresh samples. */
export function* generalize(
  gate: Gate,
  random: Random,
  passing: Node | undefined,
  sampling: Sampling,
): Search<CheckedPattern | undefined> {
  if (gate.best.size > LARGEST_INPUT) return undefined
  const context = new GeneralizerContext(gate, random, sampling)
  const isReadable = (holeSites: readonly HoleSite[]): boolean =>
    countShown(holeSites) <= MOST_HOLES &&
    new Pattern(context.root, holeSites).shown().size <= LARGEST_PATTERN

  const triedGroups = new Set<string>()
  let holeSites = yield* findHoles(context, childSites({ path: undefined, node: context.root }), [])
  for (let round = 0; round < MOST_CHECKS && !gate.stopped; round++) {
    // When a shared hole is refuted, smaller groups of its parts may hold, so repeat until none is new.
    for (let shared: HoleSite[] | undefined; shared?.length !== 0; ) {
      if (!isReadable(holeSites)) return undefined
      holeSites = yield* isolate(context, [...holeSites, ...(shared ?? [])], [])
      shared = yield* shareEqualParts(context, holeSites, triedGroups)
    }
    if (round === 0)
      holeSites = yield* isolate(context, [...holeSites, ...(yield* findOpenGaps(context, holeSites))], [])
    if (holeSites.every(({ hole }) => hole.isInvisible) || !isReadable(holeSites)) return undefined

    const marked = yield* markDistinctNames(context, holeSites)
    const result = yield* check(context, holeSites)
    if (!result) return undefined
    if ('run' in result) {
      const pattern = new Pattern(context.root, marked, {
        closed: context.closed,
        original: gate.original,
        passing,
      })
      return { pattern, samples: result }
    }
    holeSites = yield* revise(context, holeSites, result, [])
  }
  return undefined
}
