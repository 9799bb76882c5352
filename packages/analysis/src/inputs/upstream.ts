/** From a value that the code under test was given, to the most upstream value that has structure. */

import { conventions } from '@boildown/conventions'
import { field, isObject } from '@boildown/failure'
import { sizeOf } from '@boildown/formats'
import { callName, closure, type TracedValue } from '../trace/traced-value.ts'
import { isPlainObject } from '../values/inspect.ts'
import { isData, isPlainData, isWorthReducing } from '../values/worth.ts'

export const contentOf = (flow: TracedValue): unknown => (flow.snapshot ?? flow).value

function isExtraction(flow: TracedValue): boolean {
  const { info } = flow.site
  const isCopy = callName(flow) === 'slice' && flow.traced?.args.length === 0
  const isOptionalPart = info.type === 'operation' && info.operator === '?.'
  return flow.part !== undefined || isOptionalPart || (conventions.picksPiece.test(callName(flow)) && !isCopy)
}

function canBeInput(flow: TracedValue): boolean {
  if (flow.isOutput || !isWorthReducing(contentOf(flow))) return false
  const makers = closure([flow], (each) => (each.traced ? [] : each.sources))
  return isPlainData(flow.value) || ![...makers].some((each) => each.traced?.callee === 'subject')
}

/** The source that `flow` is little more than. */
function carriedBy(flow: TracedValue): TracedValue | undefined {
  if (isExtraction(flow) || flow.effects.some((effect) => effect.traced?.callee !== 'subject'))
    return undefined
  const body = isRequest(flow) ? (flow.parts?.get('body') ?? flow.parts?.get('payload')) : undefined
  if (body && canBeInput(body)) return body
  const [source, ...others] = flow.sources.filter(canBeInput)
  if (source === undefined || others.length > 0) return undefined
  const { info } = flow.site
  const name = callName(flow)
  const isRoundTrip = name === 'parse' && callName(source) === 'stringify'
  if (info.type === 'call') {
    const isBinary = /^(base64|hex)/.test(String(flow.traced?.args[1]?.value))
    const isDecoding = isBinary || (typeof flow.value === 'string' && ArrayBuffer.isView(source.value))
    const hasCallback = (flow.traced?.entries ?? 0) > 0
    return (conventions.copiesOperand.test(name) && !isDecoding && !hasCallback) || isRoundTrip
      ? source
      : undefined
  }
  if (info.type === 'composite') {
    const isCopy = info.operands.length === 1 && info.operands[0]?.spread && sameSize(flow, source)
    const isEnvelope = isPlainObject(flow.value) && typeof source.value === 'string' && isBulk(source, flow)
    return isCopy || isEnvelope ? source : undefined
  }
  // A helper that wraps its parameter in boilerplate: the parameter is what the test's author wrote.
  const isWrapping = info.type === 'operation' && info.operator === '+' && source.isParameter
  return isWrapping ? source : undefined
}

/** The options of `fetch`, `inject` or `app.request`. */
const isRequest = ({ site, value }: TracedValue): boolean =>
  site.info.type === 'composite' && typeof field(value, 'method') === 'string'

const sameSize = (a: TracedValue, b: TracedValue): boolean => sizeOf(contentOf(a)) === sizeOf(contentOf(b))
const isBulk = (part: TracedValue, whole: TracedValue): boolean =>
  2 * sizeOf(contentOf(part)) >= sizeOf(contentOf(whole))

/** The inputs behind a value. `expectedSide` holds all that the assertion's expected side is made from. */
export function inputsBehind(operand: TracedValue, expectedSide: Set<TracedValue>): TracedValue[] {
  // An element, a stream or a bag of callbacks is no input, but may have been made around one.
  const isWrapper = (flow: TracedValue): boolean =>
    !flow.isOutput &&
    isObject(flow.value) &&
    !isData(flow.value) &&
    !isExtraction(flow) &&
    flow.traced?.callee !== 'subject'
  const wrapped = closure([operand], (flow) => (isWrapper(flow) ? flow.sources : []))
  return [...wrapped].filter(canBeInput).flatMap((flow) => {
    const wholly = closure([flow], (each) => (isExtraction(each) || isLoaded(each) ? [] : each.sources))
    // A keyword that stands in both the given and the expected text says nothing of other words, nor one entry of a Map's others.
    const isKeyword = (each: TracedValue): boolean =>
      expectedSide.has(each) &&
      (typeof flow.value === 'string' || flow.traced?.callee === 'builtin') &&
      !isBulk(each, flow)
    const isShared = (each: TracedValue): boolean =>
      expectedSide.has(each) && canBeInput(each) && !isKeyword(each)
    const shared = expectedSide.has(flow) ? [] : [...wholly].filter(isShared)
    return (shared.length > 0 ? shared.slice(0, 1) : [flow]).map((each) => origin(each, isKeyword))
  })
}

const isLoaded = (flow: TracedValue): boolean =>
  conventions.readsFile.test(callName(flow)) || flow.traced?.callee === 'subject'

function origin(flow: TracedValue, isTooFar: (source: TracedValue) => boolean): TracedValue {
  const source = carriedBy(flow)
  return source && !isTooFar(source) ? origin(source, isTooFar) : flow
}

/** Whether any of it was taken from the environment, which may hold secrets. */
export function comesFromEnvironment(input: TracedValue, env: object): boolean {
  const settings = new Set<unknown>(Object.values(env).filter(isWorthReducing))
  const made = closure([input], (flow) =>
    isLoaded(flow) ? [] : [...flow.sources, ...flow.effects.filter((each) => !each.isOutput)],
  )
  return [...made].some(({ value }) => value === env || settings.has(value))
}
