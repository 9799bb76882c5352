/** Tells an options object from an input, by what it holds and where it is passed. */

import { conventions } from '@boildown/conventions'
import { sizeOf } from '@boildown/formats'
import {
  callName,
  operandsOf,
  present,
  type TracedCall,
  type TracedValue,
  upstreamOf,
} from '../trace/traced-value.ts'
import { isPlainObject, traceable } from '../values/inspect.ts'
import { isData, isFlat, LARGEST_SETTINGS } from '../values/worth.ts'
import { contentOf } from './upstream.ts'

const LONGEST_LIST = 4

/** A small object with no records, long list or long text in it. */
export function looksLikeSettings(flow: TracedValue): boolean {
  const value = contentOf(flow)
  if (flow.isOutput || !isPlainObject(value) || !isData(value) || Object.keys(value).length === 0)
    return false
  const isSetting = (given: unknown): boolean => {
    const item = traceable(given)
    if (ArrayBuffer.isView(item)) return false
    if (Array.isArray(item)) return item.length <= LONGEST_LIST && !item.some(isPlainObject)
    return isPlainObject(item)
      ? Object.values(item).every(isSetting)
      : typeof item !== 'string' || item.length <= LARGEST_SETTINGS
  }
  return (isFlat(value) || sizeOf(value) < 3 * LARGEST_SETTINGS) && Object.values(value).every(isSetting)
}

/** `dataCalls` are the calls that are given an input which looks like no settings. */
export function isOptions(flow: TracedValue, call: TracedCall, dataCalls: TracedCall[]): boolean {
  if (!looksLikeSettings(flow)) return false
  const { target, args } = call
  const earlier = present([
    Array.isArray(target?.value) ? target : undefined,
    ...args.slice(0, Math.max(args.indexOf(flow), 0)),
  ])
  if (earlier.length === 0) {
    const printsOutput = target?.isOutput === true && conventions.printsOutput.test(callName(call.call))
    const makesTool =
      target?.isOutput !== true &&
      dataCalls.some((each) => each !== call && each.target && upstreamOf([each.target]).has(flow))
    return printsOutput || makesTool
  }
  const keys = Object.keys(contentOf(flow) as object)
  const isOfSameKind = (other: TracedValue): boolean =>
    isPlainObject(other.value) &&
    2 * keys.filter((key) => Object.hasOwn(other.value as object, key)).length > keys.length
  // After an object that the code made, such as a store, comes what to put into it.
  const isTool = (other: TracedValue): boolean =>
    !other.isOutput && typeof other.value === 'object' && other.value !== null && !isData(other.value)
  return !earlier.some(isOfSameKind) && !earlier.every(isTool)
}

/**
 * The options object whose keys can be removed without causing another failure. Those of an
 * encoder and its decoder must agree, and those of a call that checks the output say what is right.
 */
export function freeOptions(slice: Set<TracedValue>, inputs: TracedValue[]): TracedValue | undefined {
  const calls = present([...slice].map(({ traced }) => (traced?.callee === 'subject' ? traced : undefined)))
  const optionsOf = (call: TracedCall): TracedValue[] =>
    present(call.args).filter((arg) => !inputs.includes(arg) && isOptions(arg, call, calls))
  const [options, ...others] = new Set(calls.flatMap(optionsOf))
  const isBesideInput = (call: TracedCall): boolean =>
    call.args.includes(options) && !operandsOf(call).some(({ isOutput }) => isOutput)
  return others.length === 0 && calls.some(isBesideInput) ? options : undefined
}
