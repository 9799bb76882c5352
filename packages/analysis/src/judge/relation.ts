import {
  callsCodeUnderTest,
  closure,
  directlyBefore,
  type MutationFilter,
  type TracedValue,
} from '../trace/traced-value.ts'
import { isNothing } from './assertion.ts'

/**
 * Whether a yes-or-no value compares two things that both follow the input, as in `ok(decode(encode(x)) === x)`.
 * `ok(format(x).includes('a'))` does not: its answer belongs to the original input.
 */
export function comparesTwoSides(
  flag: TracedValue,
  dependent: Set<TracedValue>,
  reach: MutationFilter,
): boolean {
  const before = (flow: TracedValue): TracedValue[] =>
    directlyBefore(flow, reach).filter((each) => dependent.has(each))
  const outputsBehind = (flow: TracedValue): TracedValue[] =>
    [...closure([flow], before)].filter(callsCodeUnderTest)

  const isComparison = (flow: TracedValue): boolean => {
    if (flow.site.info.type === 'choice') return false
    // A loop's callback returns many times; the first few show all the kinds that there are.
    const sides = [...new Set(before(flow))].slice(0, 8)
    // What a call's callbacks return comes from that call, which is no side of its own comparison.
    const [first, ...others] = sides.map((side) => outputsBehind(side).filter((each) => each !== flow))
    return others.some(
      (other) => other.length !== first?.length || other.some((each) => !first.includes(each)),
    )
  }
  const keepsMeaning = (flow: TracedValue): boolean =>
    !callsCodeUnderTest(flow) &&
    flow.sources.every((source) => dependent.has(source) || !isConcrete(source.value))

  return [...closure([flag], (flow) => (keepsMeaning(flow) ? before(flow) : []))].some(isComparison)
}

/** A value that an output can be compared with, unlike `0`, `-1`, `true` or a function. */
function isConcrete(value: unknown): boolean {
  return !isNothing(value) && value !== -1 && typeof value !== 'boolean' && typeof value !== 'function'
}
