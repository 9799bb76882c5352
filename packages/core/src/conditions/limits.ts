// Where a limit lies, between the nearest numbers that were seen on either side of it.
import type { Measure } from './feature.ts'
import type { LimitTest } from './rule.ts'

const multiple = (count: number, step: number): number => Number((count * step).toPrecision(15)) + 0

/** The largest step that divides the value. Zero is the roundest of all. */
function roundness(value: number, { steps }: Measure): number {
  return value === 0
    ? Infinity
    : (steps.find((step) => multiple(Math.round(value / step), step) === value) ?? 0)
}

/** The roundest number between the two, and of those the nearest to their middle. */
function roundestBetween(a: number, b: number, { steps }: Measure): number | undefined {
  const middles = [0, ...steps.map((step) => multiple(Math.round((a + b) / 2 / step), step))]
  return middles.find((value) => Math.min(a, b) < value && value < Math.max(a, b))
}

/** The roundest limit that takes in `inside` and leaves out `outside`. */
export function limitBetween(feature: Measure, outside: number, inside: number): LimitTest {
  const [limit = inside] = [outside, inside, roundestBetween(outside, inside, feature) ?? inside].sort(
    (a, b) =>
      Number(roundness(b, feature) > roundness(a, feature)) -
      Number(roundness(a, feature) > roundness(b, feature)),
  )
  return { feature, direction: inside > outside ? 1 : -1, limit, isStrict: limit === outside }
}

/** The number to try next. Beside a round end, one run may settle it. Undefined if the two are neighbours. */
export function nextTarget(feature: Measure, outside: number, inside: number): number | undefined {
  const between = roundestBetween(outside, inside, feature)
  if (between === undefined) return undefined
  const { limit } = limitBetween(feature, outside, inside)
  if (limit === between) return between
  const finest = feature.steps.at(-1) ?? 1
  return multiple(Math.round(limit / finest) + Math.sign(between - limit), finest)
}
