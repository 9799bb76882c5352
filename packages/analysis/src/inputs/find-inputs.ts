import { sizeOf } from '@boildown/formats'
import { everyEffect, type Flow, type Reach, upstreamOf } from '../trace/flow.ts'
import { handedBy, handsOver } from './handed.ts'
import { freeOptions, looksLikeOptions } from './options.ts'
import { comesFromEnvironment, contentOf, inputsBehind } from './upstream.ts'
import { LARGEST_SETTINGS } from './worth.ts'

export interface FoundInput {
  flow: Flow
  /** An options object: it only loses keys. */
  keysOnly: boolean
}

/** What the failing line was given. A call that throws has no expected side. */
export interface Sides {
  actual: Flow[]
  expected: Flow[]
}

export interface Found {
  inputs: FoundInput[]
  /** All that the failing line depends on, and the rule by which that was collected. */
  slice: Set<Flow>
  reach: Reach
}

const EXPECTATION_KEY = /^(expect\w*|want\w*|golden|answer|output|result|out)$/i
const MOST_INPUTS = 8

/**
 * A call whose result is thrown away must have changed its operands, and a mock records every call.
 * Other calls count only where nothing else leads to an input: a shared parser would otherwise tie
 * every earlier input to the failing line.
 */
const likelyEffect: Reach = ({ site, traced }, changed) =>
  traced?.callee !== 'subject' ||
  (changed.file === undefined &&
    site.info.type === 'call' &&
    site.info.discarded &&
    !isCallOf(traced.target, changed, site.info.method))

const isCallOf = (target: Flow | undefined, changed: Flow, isMethod: boolean): boolean =>
  target === changed && !isMethod

export function findInputs(sides: Sides, env: object): Found {
  const strict = findWith(sides, env, likelyEffect)
  return strict.inputs.length > 0 ? strict : findWith(sides, env, everyEffect)
}

/** The expected side is a field such as `expected`, stored beside the input. */
export function readsStoredAnswer(expectedSide: Set<Flow>): boolean {
  return [...expectedSide].some(({ part, isOutput }) => {
    const key = String(part?.key)
    return isOutput ? /^expected/i.test(key) : EXPECTATION_KEY.test(key)
  })
}

function findWith({ actual, expected }: Sides, env: object, reach: Reach): Found {
  const actualSide = upstreamOf(actual, reach)
  const expectedSide = upstreamOf(expected, reach)
  const slice = new Set([...actualSide, ...expectedSide])
  const shared = readsStoredAnswer(expectedSide) ? new Set<Flow>() : expectedSide
  const calls = [...actualSide].filter(handsOver)
  // Without a call that is given data, the ones that looked like builders are the code under test.
  const outputs = calls.filter((call) => call.isOutput)
  const found = inputsOf(outputs.length > 0 ? outputs : calls, shared, reach)
  const options = freeOptions(
    slice,
    found.flatMap(({ flow, keysOnly }) => (keysOnly ? [] : flow)),
  )
  const inputs = found.filter(
    ({ flow, keysOnly }) => (!keysOnly || flow === options) && !comesFromEnvironment(flow, env),
  )
  const isWorthIt = inputs.some(
    ({ flow, keysOnly }) => !keysOnly || sizeOf(contentOf(flow)) >= LARGEST_SETTINGS,
  )
  return { inputs: isWorthIt ? inputs : [], slice, reach }
}

function inputsOf(calls: Flow[], expectedSide: Set<Flow>, reach: Reach): FoundInput[] {
  const found = new Map<Flow, FoundInput>()
  for (const [operand, call] of handedBy(calls)) {
    if (found.size >= MOST_INPUTS) break
    if (found.get(operand)?.keysOnly === false) continue
    if (looksLikeOptions(operand, call, call.args.length + calls.length > 2)) {
      found.set(operand, { flow: operand, keysOnly: true })
    } else for (const flow of inputsBehind(operand, expectedSide)) found.set(flow, { flow, keysOnly: false })
  }
  // Whatever is computed from an input is computed again.
  const isComputed = ({ flow }: FoundInput): boolean => {
    const before = upstreamOf([flow], (effect, changed) => !effect.traced && reach(effect, changed))
    return [...found.keys()].some((other) => other !== flow && before.has(other))
  }
  const independent = [...found.values()].filter((input) => !isComputed(input))
  return independent.sort((a, b) => Number(a.keysOnly) - Number(b.keysOnly))
}
