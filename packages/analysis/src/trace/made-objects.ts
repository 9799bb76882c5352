/** Marks the objects that the code under test or a library made from settings alone, so that no input opens one. */

import { types } from 'node:util'
import { conventions } from '@boildown/conventions'
import { isThenable } from '@boildown/failure'
import { markMade, showValue, sizeOf, sourceOfMade } from '@boildown/formats'
import type { CallInfo } from '../instrument/sites.ts'
import { isModule, isPlainObject } from '../values/inspect.ts'
import { isPlainData } from '../values/worth.ts'
import type { TracedValue } from './traced-value.ts'

const LONGEST_ARGUMENT = 60
const CHANGED = ' /* changed since */'

/** An instance of a class, or an object with methods or hidden keys, as a schema or a virtual node has. */
function hasInternals(value: unknown): value is object {
  if (typeof value !== 'object' || value === null || types.isProxy(value) || isModule(value)) return false
  if (!isPlainObject(value))
    return !isPlainData(value) && !types.isDate(value) && !types.isRegExp(value) && !isThenable(value)
  return Object.entries(Object.getOwnPropertyDescriptors(value)).some(
    ([key, property]) => typeof property.value === 'function' || conventions.internalKey.test(key),
  )
}

export function noteResult({ value, isOutput, traced }: TracedValue, { source }: CallInfo): void {
  if (isOutput || traced?.callee !== 'subject' || sourceOfMade(value) || !hasInternals(value)) return
  const args = (traced.call.invocation?.args[0] ?? []).map((arg) =>
    sizeOf(arg) > LONGEST_ARGUMENT ? '…' : showValue(arg),
  )
  markMade(value, `${source}(${args.join(', ')})`)
}

/** For an import, or the result of a tagged template. */
export function noteNamed({ value }: TracedValue, name: string): void {
  if (!sourceOfMade(value) && hasInternals(value)) markMade(value, name)
}

/** Its source no longer says all that it holds. */
export function noteChange({ value }: TracedValue): void {
  const source = sourceOfMade(value)
  if (source && !source.endsWith(CHANGED)) markMade(value as object, source + CHANGED)
}
