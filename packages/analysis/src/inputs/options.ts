/** Tells an options object from an input, and says when it may lose keys. */
import { conventions } from '@boildown/conventions'
import { sizeOf } from '@boildown/formats'
import { callName, operandsOf, present, type TracedCall, type TracedValue } from '../trace/traced-value.ts'
import { isPlainObject } from '../values/inspect.ts'
import { isData, isFlat, LARGEST_SETTINGS } from '../values/worth.ts'
import { contentOf } from './upstream.ts'

/** `hasOtherOperands` is false where nothing else could be the input. */
export function looksLikeOptions(flow: TracedValue, call: TracedCall, hasOtherOperands: boolean): boolean {
  const value = contentOf(flow)
  if (flow.isOutput || !isPlainObject(value) || !isData(value) || Object.keys(value).length === 0)
    return false
  if (flow.name) return hasOtherOperands && conventions.optionsName.test(flow.name.text)
  const holdsData = flow.sources.some(
    (source) => !flow.part && source.name && sizeOf(source.value) > LARGEST_SETTINGS,
  )
  return followsData(flow, call) && !holdsData && (isFlat(value) || sizeOf(value) < 3 * LARGEST_SETTINGS)
}

function followsData(flow: TracedValue, { target, args, call }: TracedCall): boolean {
  const isAfterTarget =
    Array.isArray(target?.value) ||
    (target?.isOutput === true && conventions.printsOutput.test(callName(call)))
  return args.indexOf(flow) >= (isAfterTarget ? 0 : 1)
}

/**
 * The options object whose keys can be removed without causing another failure. Those of an
 * encoder and its decoder must agree, and those of a call that checks the output say what is right.
 */
export function freeOptions(slice: Set<TracedValue>, inputs: TracedValue[]): TracedValue | undefined {
  const calls = present([...slice].map(({ traced }) => (traced?.callee === 'subject' ? traced : undefined)))
  const optionsOf = (call: TracedCall): TracedValue[] =>
    present(call.args).filter((arg) => !inputs.includes(arg) && looksLikeOptions(arg, call, true))
  const [options, ...others] = new Set(calls.flatMap(optionsOf))
  const isBesideInput = (call: TracedCall): boolean =>
    call.args.includes(options) && !operandsOf(call).some(({ isOutput }) => isOutput)
  return others.length === 0 && calls.some(isBesideInput) ? options : undefined
}
