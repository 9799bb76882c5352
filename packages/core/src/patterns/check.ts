// The last check of a pattern, from which its figure comes.
import type { Search } from '../gate.ts'
import type { Verdict } from '../node.ts'
import { isWellFormed } from '../tree.ts'
import type { GeneralizerContext } from './context.ts'
import { applyFills, holeValuesOf } from './hole-site.ts'
import type { Refutation } from './isolation.ts'
import type { Pattern } from './pattern.ts'

export interface Samples {
  readonly run: number
  /** How many failed the same way. The others were unresolved. */
  readonly failed: number
  /** The pattern has too few instances for fresh samples, so all its instances were counted. */
  readonly areAll?: true
}

export interface CheckedPattern {
  readonly pattern: Pattern
  /** A second way to fail, which the original shows. */
  readonly alternative?: Pattern
  readonly samples: Samples
}

/** The share of samples that may be unresolved. */
const UNRESOLVED_SHARE = 0.3
/** After this many draws in a row that give no new sample, the pattern is taken to have no more. */
export const MOST_REPEATS = 300

/**
 * Runs fresh samples with all holes filled. Two that differ only in their surroundings count as one, if there
 * is a hole. Undefined if the search was stopped too soon to tell.
 */
export function* check(
  context: GeneralizerContext,
  pattern: Pattern,
): Search<Samples | Refutation | undefined> {
  const { gate, root, random, sampling } = context
  const seen = new Map<number, Verdict | 'malformed'>()
  const fresh: Verdict[] = []
  const { hasHoles } = pattern
  let repeats = 0
  while (fresh.length < sampling.final && repeats++ < MOST_REPEATS) {
    const inHoles = pattern.draw(random)
    const bare = hasHoles ? applyFills(root, inHoles).root.hash : undefined
    if (bare !== undefined && seen.has(bare)) continue
    const fills = pattern.surrounded(inHoles, random)
    const edited = applyFills(root, fills)
    const hash = bare ?? edited.root.hash
    if (seen.has(hash)) continue
    seen.set(hash, 'malformed')
    if (!isWellFormed(edited)) continue
    const isFresh = gate.verdictOn(edited.root) === undefined
    const result = yield* gate.probe(edited.root, 'generalize', { holeValues: holeValuesOf(fills) })
    if (result === 'stop') break
    if (result === 'passes') return { fills, result }
    seen.set(hash, result)
    repeats = 0
    if (!isFresh) continue
    fresh.push(result)
    const { run, failed } = tally(fresh)
    if (run - failed > Math.max(run, sampling.fewestFinal) * UNRESOLVED_SHARE) return { fills, result }
  }
  if (fresh.length >= sampling.fewestFinal) return tally(fresh)
  const all = tally([...seen.values()].filter((verdict) => verdict !== 'malformed'))
  const isValid = all.failed > (context.condition ? 0 : 1) && holds(all)
  return isValid && !gate.stopped ? { ...all, areAll: true } : undefined
}

export function holds({ run, failed }: Samples): boolean {
  return run - failed <= run * UNRESOLVED_SHARE
}

export function together(a: Samples, b: Samples): Samples {
  return { run: a.run + b.run, failed: a.failed + b.failed, ...(a.areAll && b.areAll && { areAll: true }) }
}

export function tally(verdicts: readonly Verdict[]): Samples {
  return { run: verdicts.length, failed: verdicts.filter((verdict) => verdict === 'fails').length }
}
