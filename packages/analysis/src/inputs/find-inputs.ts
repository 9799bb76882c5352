import { conventions } from '@boildown/conventions'
import { sizeOf } from '@boildown/formats'
import {
  callInfoOf,
  callsCodeUnderTest,
  everyEffect,
  type MutationFilter,
  present,
  type TracedValue,
  upstreamOf,
} from '../trace/traced-value.ts'
import { LARGEST_SETTINGS, type NotWorthReducing, whyNotWorthReducing } from '../values/worth.ts'
import { operandsPassedBy, passesData } from './operands.ts'
import { freeOptions, looksLikeOptions } from './options.ts'
import { comesFromEnvironment, contentOf, inputsBehind } from './upstream.ts'

export interface FoundInput {
  flow: TracedValue
  /** An options object: it only loses keys. */
  keysOnly: boolean
}

/** What the failing line was given. A call that throws has no expected side. */
export interface Sides {
  actual: TracedValue[]
  expected: TracedValue[]
}

/** Why a value that a call was given is no input. */
export type InputRule =
  | NotWorthReducing
  | 'takesNoInput'
  | 'builderSetting'
  | 'madeByCodeUnderTest'
  | 'madeFromInput'
  | 'tooManyInputs'
  | 'optionsMustStay'
  | 'optionsAlone'
  | 'fromEnvironment'
  | 'expectedValue'
  | 'onOneSideOnly'

export interface Found {
  inputs: FoundInput[]
  /** The other values that were considered. They may hold secrets. */
  passedOver: Map<TracedValue, InputRule>
  /** All that the failing line depends on, and the rule by which that was collected. */
  slice: Set<TracedValue>
  reach: MutationFilter
}

const MOST_INPUTS = 8

/**
 * A call whose result is thrown away must have changed its operands, and a mock records every call.
 * Other calls count only where nothing else leads to an input: a shared parser would otherwise tie
 * every earlier input to the failing line.
 */
const likelyEffect: MutationFilter = (effect, changed) => {
  const { discarded = false, method } = callInfoOf(effect) ?? {}
  const isCallee = effect.traced?.target === changed && !method
  return !callsCodeUnderTest(effect) || (changed.file === undefined && discarded && !isCallee)
}

export function findInputs(sides: Sides, env: object): Found {
  const strict = findWith(sides, env, likelyEffect)
  return strict.inputs.length > 0 ? strict : findWith(sides, env, everyEffect)
}

/** The expected side is a field such as `expected`, stored beside the input. */
export function readsStoredAnswer(expectedSide: Set<TracedValue>): boolean {
  return [...expectedSide].some(({ part, isOutput }) => {
    const key = String(part?.key)
    return isOutput ? conventions.expectedName.test(key) : conventions.answerName.test(key)
  })
}

function findWith({ actual, expected }: Sides, env: object, reach: MutationFilter): Found {
  const actualSide = upstreamOf(actual, reach)
  const expectedSide = upstreamOf(expected, reach)
  const slice = new Set([...actualSide, ...expectedSide])
  const shared = readsStoredAnswer(expectedSide) ? new Set<TracedValue>() : expectedSide
  const calls = [...actualSide].filter(passesData)
  // Without a call that is given data, the ones that looked like builders are the code under test.
  const outputs = calls.filter((call) => call.isOutput)
  const used = outputs.length > 0 ? outputs : calls
  const passedOver = new Map<TracedValue, InputRule>()
  for (const call of actualSide) {
    if (call.traced?.callee !== 'subject' || used.includes(call)) continue
    const rule = passesData(call) ? 'builderSetting' : 'takesNoInput'
    for (const arg of present(call.traced.args)) passedOver.set(arg, rule)
  }
  const found = { inputs: inputsOf(used, shared, passedOver), passedOver, slice, reach }

  // Whatever is computed from an input is computed again.
  const all = found.inputs.map(({ flow }) => flow)
  passOver(found, 'madeFromInput', ({ flow }) => {
    const before = upstreamOf([flow], (effect, changed) => !effect.traced && reach(effect, changed))
    return all.some((other) => other !== flow && before.has(other))
  })
  const data = found.inputs.flatMap(({ flow, keysOnly }) => (keysOnly ? [] : flow))
  const options = freeOptions(slice, data)
  passOver(found, 'optionsMustStay', ({ flow, keysOnly }) => keysOnly && flow !== options)
  passOver(found, 'fromEnvironment', ({ flow }) => comesFromEnvironment(flow, env))
  const isData = (each: FoundInput): boolean =>
    !each.keysOnly || sizeOf(contentOf(each.flow)) >= LARGEST_SETTINGS
  return passOver(found, 'optionsAlone', () => !found.inputs.some(isData))
}

/** Takes the inputs that a rule applies to out of `found`. */
export function passOver(found: Found, rule: InputRule, applies: (input: FoundInput) => boolean): Found {
  const dropped = found.inputs.filter(applies)
  for (const { flow } of dropped) found.passedOver.set(flow, rule)
  found.inputs = found.inputs.filter((input) => !dropped.includes(input))
  return found
}

function inputsOf(
  calls: TracedValue[],
  expectedSide: Set<TracedValue>,
  passedOver: Found['passedOver'],
): FoundInput[] {
  const found = new Map<TracedValue, FoundInput>()
  for (const [operand, call] of operandsPassedBy(calls)) {
    if (found.size >= MOST_INPUTS) passedOver.set(operand, 'tooManyInputs')
    if (found.size >= MOST_INPUTS || found.get(operand)?.keysOnly === false) continue
    const keysOnly = looksLikeOptions(operand, call, call.args.length + calls.length > 2)
    const inputs = keysOnly ? [operand] : inputsBehind(operand, expectedSide)
    for (const flow of inputs) found.set(flow, { flow, keysOnly })
    const unfit = inputs.length > 0 || operand.isOutput ? undefined : whyNotWorthReducing(contentOf(operand))
    passedOver.set(operand, inputs.length > 0 ? 'madeFromInput' : (unfit ?? 'madeByCodeUnderTest'))
  }
  for (const flow of found.keys()) passedOver.delete(flow)
  return [...found.values()].sort((a, b) => Number(a.keysOnly) - Number(b.keysOnly))
}
