// Finds by running the test which whole numbers fail: a range with a distant end, or a period.
import { numberSet } from './number-sets.ts'
import type { SetSearch, ValueSet } from './sets.ts'

const GROWTH = 8
/** Beyond this distance the search jumps to the end of the safe integers, since each run could take long. */
const FAR = 1_000_000
const LONGEST_TRIED_PERIOD = 12

export function* searchNumbers(value: number): SetSearch<number> {
  if (!Number.isSafeInteger(value)) return yield* searchFromFraction(value)
  const low = yield* lastFailing(value, -1)
  const high = yield* lastFailing(value, 1)
  if (low === value && high === value) return yield* searchPeriod(value)
  if (high === undefined) return low === undefined ? undefined : yield* halfLine(low, 1)
  if (low === undefined) return yield* halfLine(high, -1)
  return range(low, high, !(yield low + 0.5))
}

/** The last failing number in one direction: steps grow, then it bisects. Undefined if there is no end. */
function* lastFailing(start: number, direction: 1 | -1): SetSearch<number, number> {
  let [inside, outside] = [0, 1]
  while (yield start + direction * outside) {
    ;[inside, outside] = [outside, outside * GROWTH]
    if (inside < FAR) continue
    outside = Number.MAX_SAFE_INTEGER - Math.abs(start)
    if (yield start + direction * outside) return undefined
    break
  }
  while (outside - inside > 1) {
    const middle = inside + Math.floor((outside - inside) / 2)
    if (yield start + direction * middle) inside = middle
    else outside = middle
  }
  return start + direction * inside
}

/** The set of all numbers from `last` on, with the boundary refined to three decimals if fractions fail too. */
function* halfLine(last: number, direction: 1 | -1): SetSearch<number> {
  if (!(yield last + direction / 2)) return numberSet('integer', { edge: last, direction, isStrict: false })
  const at = (thousandths: number): number => (last * 1000 - direction * thousandths) / 1000 + 0
  let [inside, outside] = [0, 1000]
  while (outside - inside > 1) {
    const middle = (inside + outside) >> 1
    if (yield at(middle)) inside = middle
    else outside = middle
  }
  const isStrict = outside % 10 === 0
  return numberSet('number', { edge: at(isStrict ? outside : inside), direction, isStrict })
}

function* searchFromFraction(value: number): SetSearch<number> {
  const whole = value < 0 ? Math.floor(value) : Math.ceil(value)
  const found = Number.isSafeInteger(whole) && (yield whole) ? yield* searchNumbers(whole) : undefined
  return found?.has(value) ? found : undefined
}

function range(low: number, high: number, isWhole: boolean): ValueSet<number> {
  // Samples stay within 10,000 of each other, since a larger count could keep correct code busy for ever.
  const reach = Math.min(high - low, 10_000)
  const start = Math.min(Math.max(low, -reach / 2), high - reach)
  return {
    name: `<${isWhole ? 'integer' : 'number'} from ${low} to ${high}>`,
    edgeCases: [low, high, low + 1, high - 1, Math.round((low + high) / 2)],
    sample(random) {
      const whole = Math.floor(start) + random.int(0, reach)
      return isWhole || whole === high || random.bool() ? whole : (whole * 100 + random.int(1, 99)) / 100
    },
    has: (value) => value >= low && value <= high && (!isWhole || Number.isInteger(value)),
  }
}

function* searchPeriod(value: number): SetSearch<number> {
  const direction = value < 0 ? -1 : 1
  const short = Array.from({ length: LONGEST_TRIED_PERIOD - 1 }, (_, index) => index + 2)
  for (const period of Math.abs(value) > LONGEST_TRIED_PERIOD ? [...short, Math.abs(value)] : short) {
    const at = (count: number): number => value + direction * period * count
    if (!(yield at(1)) || !(yield at(2))) continue
    const across = -Math.ceil(Math.abs(value) / period) - 1
    const isUnbounded = (yield at(-1)) && (yield at(across))
    const rest = ((value % period) + period) % period
    const noun =
      period === 2
        ? `${rest ? 'odd' : 'even'} integer`
        : `multiple of ${period}${rest ? `, plus ${rest}` : ''}`
    return {
      name: isUnbounded ? `<${noun}>` : `<${noun}, ${direction > 0 ? '≥' : '≤'} ${value}>`,
      edgeCases: [3, 4, 5, 1000].map(at),
      sample: (random) => at(random.int(isUnbounded ? -1000 : 0, 1000)),
      has: (other) => (other - value) % period === 0 && (isUnbounded || (other - value) * direction >= 0),
    }
  }
  return undefined
}
