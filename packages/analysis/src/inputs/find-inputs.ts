import { conventions } from '@boildown/conventions'
import { field, isObject, readParameters } from '@boildown/failure'
import { showValue, sizeOf } from '@boildown/formats'
import { isOwnCall } from '../trace/own-code.ts'
import {
  callInfoOf,
  callsCodeUnderTest,
  everyEffect,
  type MutationFilter,
  present,
  type TracedCall,
  type TracedValue,
  upstreamOf,
} from '../trace/traced-value.ts'
import {
  isEvent,
  isWorthReducing,
  LARGEST_SETTINGS,
  type NotWorthReducing,
  whyNotWorthReducing,
} from '../values/worth.ts'
import { operandsPassedBy, passesData } from './operands.ts'
import { freeOptions, isOptions, looksLikeSettings } from './options.ts'
import { comesFromEnvironment, contentOf, inputsBehind } from './upstream.ts'

export interface FoundInput {
  flow: TracedValue
  /** An options object: it only loses keys. */
  keysOnly: boolean
  /** The name of the parameter that gets it. */
  parameter?: string | undefined
  /** Its site made an equal value again, which is no input of its own. */
  isRepeated?: boolean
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
  | 'eventField'
  | 'triedBefore'
  | 'madeInLoop'
  | 'madeAgain'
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
const MOST_TURNS = 3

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

/** `tried` are inputs that turned out not to matter. Options are then taken for data. */
export function findInputs(sides: Sides, env: object, tried: TracedValue[] = []): Found {
  const strict = findWith(sides, env, likelyEffect, tried)
  return strict.inputs.length > 0 ? strict : findWith(sides, env, everyEffect, tried)
}

/** The expected side is a field such as `expected`, stored beside the input, and not itself passed to the code. */
export function readsStoredAnswer({ actual, expected }: Sides, reach: MutationFilter): boolean {
  const actualSide = upstreamOf(actual, reach)
  return [...upstreamOf(expected, reach)].some((flow) => {
    const { part, isOutput } = flow
    if (actualSide.has(flow)) return false
    const key = String(part?.key)
    return isOutput ? conventions.expectedName.test(key) : conventions.answerName.test(key)
  })
}

function findWith(
  { actual, expected }: Sides,
  env: object,
  reach: MutationFilter,
  tried: TracedValue[],
): Found {
  const actualSide = upstreamOf(actual, reach)
  const expectedSide = upstreamOf(expected, reach)
  const slice = new Set([...actualSide, ...expectedSide])
  const shared = readsStoredAnswer({ actual, expected }, reach) ? new Set<TracedValue>() : expectedSide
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
  passOver(found, 'triedBefore', ({ flow }) => tried.includes(flow))
  passOverRepeats(found)
  if (tried.length > 0) for (const input of found.inputs) input.keysOnly = false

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
  if (found.inputs.some(({ keysOnly }) => !keysOnly)) return found
  // Beside a short input, a small object may be either. It is taken for data where it has made the code throw.
  for (const input of found.inputs) {
    const value = contentOf(input.flow) as object
    const isData =
      expected.length === 0 ? Object.keys(value).length > 2 : sizeOf(value) >= 2 * LARGEST_SETTINGS
    input.keysOnly = !isData
  }
  return passOver(found, 'optionsAlone', ({ keysOnly }) => keysOnly)
}

/** A component evaluates its literals again at each render. */
function passOverRepeats(found: Found): void {
  const isRepeatOf = ({ flow }: FoundInput, { flow: first }: FoundInput): boolean =>
    flow.run > 0 &&
    first.run === flow.run &&
    flow.injection !== undefined &&
    first.injection?.site === flow.injection.site &&
    first.injection.occurrence < flow.injection.occurrence &&
    showValue(contentOf(first)) === showValue(contentOf(flow))
  const { inputs } = found
  for (const input of inputs) input.isRepeated = inputs.some((other) => isRepeatOf(other, input))
  passOver(found, 'madeAgain', (input) => inputs.some((other) => isRepeatOf(input, other)))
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
  const operands = operandsPassedBy(calls)
  const dataCalls = operands.flatMap(([operand, call]) =>
    isWorthReducing(contentOf(operand)) && !looksLikeSettings(operand) ? call : [],
  )
  const bySite = new Map<unknown, Set<TracedValue>>()
  for (const [operand] of operands) {
    if (isObject(operand.value) && operand.site.info.type !== 'literal') {
      bySite.set(operand.site, (bySite.get(operand.site) ?? new Set()).add(operand))
    }
  }
  for (const [operand, call] of operands) {
    // Each turn of a loop made one, and no list holds them all.
    if (call.call.path.visits > MOST_TURNS && (bySite.get(operand.site)?.size ?? 0) > MOST_TURNS) {
      passedOver.set(operand, 'madeInLoop')
      continue
    }
    if (isEvent(operand.value) && !isOwnCall(call)) {
      passedOver.set(operand, 'eventField')
      continue
    }
    if (found.size >= MOST_INPUTS) passedOver.set(operand, 'tooManyInputs')
    if (found.size >= MOST_INPUTS || found.get(operand)?.keysOnly === false) continue
    const keysOnly = isOptions(operand, call, dataCalls)
    const inputs = keysOnly ? [operand] : inputsBehind(operand, expectedSide)
    for (const flow of inputs)
      found.set(flow, {
        flow,
        keysOnly,
        parameter: flow === operand ? parameterFor(operand, call) : undefined,
      })
    const unfit = inputs.length > 0 || operand.isOutput ? undefined : whyNotWorthReducing(contentOf(operand))
    passedOver.set(operand, inputs.length > 0 ? 'madeFromInput' : (unfit ?? 'madeByCodeUnderTest'))
  }
  for (const flow of found.keys()) passedOver.delete(flow)
  return [...found.values()].sort((a, b) => Number(a.keysOnly) - Number(b.keysOnly))
}

function parameterFor(
  operand: TracedValue,
  { args, call: { site, invocation } }: TracedCall,
): string | undefined {
  const { method, name } = callInfoOf({ site }) ?? {}
  const callee = method ? field(invocation?.target, name ?? String(invocation?.key)) : invocation?.target
  const parameter =
    typeof callee === 'function' ? readParameters(callee).names[args.indexOf(operand)] : undefined
  // A minifier's names say nothing.
  return parameter !== undefined && parameter.length > 2 ? parameter : undefined
}
