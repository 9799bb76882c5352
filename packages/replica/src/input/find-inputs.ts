import { sizeOf } from '@boildown/formats'
import {
  callName,
  everyEffect,
  type Flow,
  operandsOf,
  present,
  type Reach,
  type TracedCall,
  upstreamOf,
} from '../trace/flow.ts'
import { isPlainObject } from '../values.ts'
import { comesFromEnvironment, contentOf, inputsBehind } from './upstream.ts'
import { isData, isFlat, LARGEST_SETTINGS } from './worth.ts'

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

/** Their arguments are selectors, commands and addresses. */
const TAKES_NO_INPUT =
  /^((get|find|query)(All)?By[A-Z]\w+|querySelector(All)?|closest|locator|\$\$?|exec(a|Sync|File\w*)?|spawn\w*|fork|fetch|goto|mock[A-Z]\w+)$/
const OPTIONS_NAME = /(^|[a-z_])(opts?|options?|config|cfg|settings|flags)$/i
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
  const calls = [...actualSide].filter(
    (flow) => flow.traced?.callee === 'subject' && !TAKES_NO_INPUT.test(callName(flow)),
  )
  // Without a call that is given data, the ones that looked like builders are the code under test.
  const outputs = calls.filter((call) => call.isOutput)
  const found = inputsOf(outputs.length > 0 ? outputs : calls, shared, reach)
  const inputs = withoutBoundOptions(found, slice).filter(({ flow }) => !comesFromEnvironment(flow, env))
  const isWorthIt = inputs.some(
    ({ flow, keysOnly }) => !keysOnly || sizeOf(contentOf(flow)) >= LARGEST_SETTINGS,
  )
  return { inputs: isWorthIt ? inputs : [], slice, reach }
}

function inputsOf(calls: Flow[], expectedSide: Set<Flow>, reach: Reach): FoundInput[] {
  const found = new Map<Flow, FoundInput>()
  for (const { traced } of calls) {
    if (!traced || found.size >= MOST_INPUTS) break
    const list = Array.isArray(traced.target?.value) ? traced.target : undefined
    for (const [index, operand] of present([list, ...traced.args]).entries()) {
      if (
        looksLikeOptions(operand, index > 0 || isAskingOutput(traced), traced.args.length + calls.length > 2)
      ) {
        if (!found.has(operand)) found.set(operand, { flow: operand, keysOnly: true })
        continue
      }
      for (const flow of inputsBehind(operand, expectedSide)) found.set(flow, { flow, keysOnly: false })
    }
  }
  // Whatever is computed from an input is computed again.
  const isComputed = ({ flow }: FoundInput): boolean => {
    const before = upstreamOf([flow], (effect, changed) => !effect.traced && reach(effect, changed))
    return [...found.keys()].some((other) => other !== flow && before.has(other))
  }
  const independent = [...found.values()].filter((input) => !isComputed(input))
  return independent.sort((a, b) => Number(a.keysOnly) - Number(b.keysOnly))
}

/**
 * Options may lose keys only where that cannot make a failure of its own. Those of an encoder and its
 * decoder must agree, and those of a call that checks the output say what is right.
 */
function withoutBoundOptions(inputs: FoundInput[], slice: Set<Flow>): FoundInput[] {
  const calls = present([...slice].map(({ traced }) => (traced?.callee === 'subject' ? traced : undefined)))
  const isInput = (flow: Flow): boolean => inputs.some((input) => input.flow === flow && !input.keysOnly)
  const optionsOf = (call: TracedCall): Flow[] =>
    present(call.args).filter(
      (arg, index) => !isInput(arg) && looksLikeOptions(arg, index > 0 || isAskingOutput(call), true),
    )
  const isAlone = new Set(calls.flatMap(optionsOf)).size === 1
  const isBesideInput = (flow: Flow): boolean =>
    calls.some((call) => call.args.includes(flow) && !operandsOf(call).some(({ isOutput }) => isOutput))
  return inputs.filter(({ flow, keysOnly }) => !keysOnly || (isAlone && isBesideInput(flow)))
}

/** `parse(text).toString({ indent: 2 })`, and not `store.add({ id: 1 })`. */
function isAskingOutput({ target, call: { site } }: TracedCall): boolean {
  const name = (site.info.type === 'call' && site.info.name) || ''
  return target?.isOutput === true && /^(to[A-Z]|print|generate|stringify|serialize)/.test(name)
}

function looksLikeOptions(flow: Flow, followsData: boolean, hasCompany: boolean): boolean {
  const value = contentOf(flow)
  if (flow.isOutput || !isPlainObject(value) || !isData(value) || Object.keys(value).length === 0)
    return false
  if (flow.name) return hasCompany && OPTIONS_NAME.test(flow.name.text)
  const holdsData = flow.sources.some(
    (source) => !flow.part && source.name && sizeOf(source.value) > LARGEST_SETTINGS,
  )
  return followsData && !holdsData && (isFlat(value) || sizeOf(value) < 3 * LARGEST_SETTINGS)
}
