/** Tells an options object from an input, and says when it may lose keys. */
import { conventions } from '@boildown/conventions'
import { sizeOf } from '@boildown/formats'
import { type Flow, operandsOf, present, type TracedCall } from '../trace/flow.ts'
import { isPlainObject } from '../values/inspect.ts'
import { isData, isFlat, LARGEST_SETTINGS } from '../values/worth.ts'
import { contentOf } from './upstream.ts'

/** `hasCompany` is false where nothing else could be the input. */
export function looksLikeOptions(flow: Flow, call: TracedCall, hasCompany: boolean): boolean {
  const value = contentOf(flow)
  if (flow.isOutput || !isPlainObject(value) || !isData(value) || Object.keys(value).length === 0)
    return false
  if (flow.name) return hasCompany && conventions.optionsName.test(flow.name.text)
  const holdsData = flow.sources.some(
    (source) => !flow.part && source.name && sizeOf(source.value) > LARGEST_SETTINGS,
  )
  return followsData(flow, call) && !holdsData && (isFlat(value) || sizeOf(value) < 3 * LARGEST_SETTINGS)
}

function followsData(flow: Flow, { target, args, call: { site } }: TracedCall): boolean {
  const name = (site.info.type === 'call' && site.info.name) || ''
  const isAfterTarget =
    Array.isArray(target?.value) || (target?.isOutput === true && conventions.printsOutput.test(name))
  return args.indexOf(flow) >= (isAfterTarget ? 0 : 1)
}

/**
 * The options that may lose keys, which is only where that cannot make a failure of its own. Those of an
 * encoder and its decoder must agree, and those of a call that checks the output say what is right.
 */
export function freeOptions(slice: Set<Flow>, inputs: Flow[]): Flow | undefined {
  const calls = present([...slice].map(({ traced }) => (traced?.callee === 'subject' ? traced : undefined)))
  const optionsOf = (call: TracedCall): Flow[] =>
    present(call.args).filter((arg) => !inputs.includes(arg) && looksLikeOptions(arg, call, true))
  const [options, ...others] = new Set(calls.flatMap(optionsOf))
  const isBesideInput = (call: TracedCall): boolean =>
    call.args.includes(options) && !operandsOf(call).some(({ isOutput }) => isOutput)
  return others.length === 0 && calls.some(isBesideInput) ? options : undefined
}
