import type { Gate, Search } from '../gate.ts'
import type { Node } from '../node.ts'
import type { Random } from '../random.ts'
import { childSites } from '../tree.ts'
import { explore, LARGEST_PATTERN, MOST_HOLES } from './abstraction.ts'
import { type CheckedPattern, check } from './check.ts'
import { isolate, revise } from './isolation.ts'
import { Lab } from './lab.ts'
import { countShown, type Opening } from './opening.ts'
import { Pattern } from './pattern.ts'
import { markDistinctNames, shareEqualParts } from './relations.ts'
import { findOpenGaps } from './surroundings.ts'

const LARGEST_INPUT = 100_000
const MOST_CHECKS = 6

/** DDSET: finds the parts of `gate.best` that may be anything, and checks them together on fresh samples. */
export function* generalize(gate: Gate, random: Random, passing?: Node): Search<CheckedPattern | undefined> {
  if (gate.best.size > LARGEST_INPUT) return undefined
  const lab = new Lab(gate, random)
  const isReadable = (openings: readonly Opening[]): boolean =>
    countShown(openings) <= MOST_HOLES && new Pattern(lab.root, openings).shown().size <= LARGEST_PATTERN

  const triedGroups = new Set<string>()
  let openings = yield* explore(lab, childSites({ path: undefined, node: lab.root }), [])
  for (let round = 0; round < MOST_CHECKS && !gate.stopped; round++) {
    // A group that is refuted leaves its parts to narrower groups, so this goes on until none is new.
    for (let shared: Opening[] | undefined; shared?.length !== 0; ) {
      if (!isReadable(openings)) return undefined
      openings = yield* isolate(lab, [...openings, ...(shared ?? [])], [])
      shared = yield* shareEqualParts(lab, openings, triedGroups)
    }
    if (round === 0)
      openings = yield* isolate(lab, [...openings, ...(yield* findOpenGaps(lab, openings))], [])
    if (openings.every(({ hole }) => hole.isInvisible) || !isReadable(openings)) return undefined

    const marked = yield* markDistinctNames(lab, openings)
    const result = yield* check(lab, openings)
    if (!result) return undefined
    if ('run' in result) {
      const pattern = new Pattern(lab.root, marked, { closed: lab.closed, original: gate.original, passing })
      return { pattern, samples: result }
    }
    openings = yield* revise(lab, openings, result, [])
  }
  return undefined
}
