/** A test that fails by being slow is reduced to the edge of its own time limit, where a faster machine passes it. */
import type { Evidence } from '../to-report.ts'
import type { Gain, Trail } from './trail.ts'

/** How a search keeps clear of the edge. In milliseconds. */
export interface Clearance {
  /** The longest that a run may take and still pass. */
  edge: number
  /** A candidate counts only if it takes this long. Absent where the limit ends the run, so no time tells. */
  least: number | undefined
}

/** Shorter times are mostly noise. */
const SHORTEST_MS = 20
const MARGIN = 2
/** Times within this factor are alike. */
const NOISE = 1.3

export const areAlike = (one = 0, other = 0): boolean => Math.max(one, other) <= NOISE * Math.min(one, other)

/** Whether a failure states how long its own run took, as `expected 312 to be less than 100` does. */
export function quotesTime({ failsWith, baseline }: Evidence = {}, milliseconds = 0): boolean {
  const numbers = `${failsWith?.error} ${failsWith?.compared?.actual} ${baseline?.now}`.match(/\d+(\.\d+)?/g)
  return (
    numbers?.some((each) => Number(each) <= milliseconds + 1 && Number(each) * NOISE >= milliseconds) ?? false
  )
}

/**
 * For a search whose passing runs were all quicker than its result's, the last of them only just: the gain to
 * go back to, and how to go on. `original` is how long the original takes.
 */
export function clearOfEdge(
  { gains, passes }: Trail,
  original: number,
): { gain: Gain | undefined; clearance: Clearance } | undefined {
  const { milliseconds: result = 0, askedAfter = 0 } = gains.at(-1) ?? {}
  const timed = passes.flatMap((pass) =>
    pass.milliseconds === undefined ? [] : { ...pass, time: pass.milliseconds },
  )
  const near = timed.filter(({ time }) => time * MARGIN >= result)
  const slower = timed.filter(({ time }) => time > NOISE * result)
  const dependsOnInput = timed.some(({ time }) => time * MARGIN ** 2 < result)
  const isAtEdge = near.some((pass) => pass.askedAfter > askedAfter) && slower.length <= timed.length / 10
  const areAllSlow = gains.every(({ milliseconds = result }) => NOISE * milliseconds >= result)
  if (result < SHORTEST_MS || !areAllSlow || !dependsOnInput || !isAtEdge) return undefined

  const edge = Math.min(result, Math.max(...near.map(({ time }) => time)))
  if (original > NOISE * result) {
    const least = Math.min(MARGIN * result, original / NOISE)
    return {
      gain: gains.findLast(({ milliseconds = 0 }) => milliseconds >= least),
      clearance: { edge, least },
    }
  }
  // Half of the gain in hand has passed narrowly, so that gain may be near the edge too.
  const before = gains.filter(({ keptAfter }) => keptAfter <= (near[0]?.askedAfter ?? 0))
  return { gain: before.at(-2), clearance: { edge, least: undefined } }
}
