// The last check of a pattern, from which its figure comes.
import type { Search, Verdict } from '../gate.ts'
import { isWellFormed } from '../tree.ts'
import type { Refutation } from './isolation.ts'
import type { Lab } from './lab.ts'
import { amountsOf, applyFills, draw, type Opening } from './opening.ts'
import type { Pattern } from './pattern.ts'

export interface Samples {
  readonly run: number
  /** The others were unresolved. */
  readonly failed: number
  /** The pattern has so few instances that none was left to be fresh, so these are all that it gave. */
  readonly areAll?: true
}

export interface CheckedPattern {
  readonly pattern: Pattern
  readonly samples: Samples
}

const FINAL_SAMPLES = 100
const FEWEST_FINAL_SAMPLES = 20
/** The share of samples that may be unresolved. */
const UNRESOLVED_SHARE = 0.3
/** After this many draws in a row that give nothing new, there is taken to be nothing new. */
export const MOST_REPEATS = 300

/** Absent when it was stopped too soon to tell. */
export function* check(lab: Lab, openings: readonly Opening[]): Search<Samples | Refutation | undefined> {
  const { gate, root, random } = lab
  const seen = new Map<number, Verdict | 'malformed'>()
  const fresh: Verdict[] = []
  let repeats = 0
  while (fresh.length < FINAL_SAMPLES && repeats++ < MOST_REPEATS) {
    const fills = draw(root, openings, random)
    const edited = applyFills(root, fills)
    const { hash } = edited.root
    if (seen.has(hash)) continue
    seen.set(hash, 'malformed')
    if (!isWellFormed(edited)) continue
    const isFresh = gate.verdictOn(edited.root) === undefined
    const outcome = yield* gate.probe(edited.root, 'generalize', { holeValues: amountsOf(fills) })
    if (outcome === 'stop') break
    if (outcome === 'passes') return { fills, outcome }
    seen.set(hash, outcome)
    repeats = 0
    if (!isFresh) continue
    fresh.push(outcome)
    const { run, failed } = tally(fresh)
    if (run - failed > Math.max(run, FEWEST_FINAL_SAMPLES) * UNRESOLVED_SHARE) return { fills, outcome }
  }
  if (fresh.length >= FEWEST_FINAL_SAMPLES) return tally(fresh)
  const all = tally([...seen.values()].filter((verdict) => verdict !== 'malformed'))
  const isValid = all.failed > 1 && holds(all)
  return isValid && !gate.stopped ? { ...all, areAll: true } : undefined
}

export function holds({ run, failed }: Samples): boolean {
  return run - failed <= run * UNRESOLVED_SHARE
}

export function tally(verdicts: readonly Verdict[]): Samples {
  return { run: verdicts.length, failed: verdicts.filter((verdict) => verdict === 'fails').length }
}
