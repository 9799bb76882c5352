/** Tells inputs from the other things that tests pass around, by their values. */

import { existsSync } from 'node:fs'
import { dirname, isAbsolute } from 'node:path'
import { types } from 'node:util'
import { conventions } from '@boildown/conventions'
import { isObject } from '@boildown/failure'
import { isRebuildable, sizeOf, sourceOfMade } from '@boildown/formats'
import { isModule, isPlainObject } from './inspect.ts'

/** In characters. A shorter value is not worth reducing. */
export const SMALLEST_INPUT = 16
/** The size up to which a flat object may be a builder's settings. */
export const LARGEST_SETTINGS = 60

export function isLocation(text: string): boolean {
  if (text.length > 2000 || text.includes('\n')) return false
  const isOnDisk = isAbsolute(text) && dirname(text).length > 1 && existsSync(dirname(text))
  return isOnDisk || conventions.url.test(text) || conventions.path.test(text)
}

/** Text or structured data, and no mock, module, element, location or object that a library made. */
export function isData(value: unknown): boolean {
  if (typeof value === 'string') return !isLocation(value)
  if (!isObject(value) || typeof value === 'function' || types.isProxy(value)) return false
  if (sourceOfMade(value)) return false
  if (ArrayBuffer.isView(value)) return true
  if (Array.isArray(value)) return !value.every((item) => typeof item === 'string' && isLocation(item))
  if (isModule(value) || '$$typeof' in value || types.isNativeError(value)) return false
  const properties = Object.entries(Object.getOwnPropertyDescriptors(value))
  const methods = properties.filter(([, { value, get }]) => get || typeof value === 'function')
  return methods.length * 2 <= properties.length && isRebuildable(value)
}

/** False for an instance of a class, whose fields may be internal. */
export function isPlainData(value: unknown): boolean {
  const isCollection = Array.isArray(value) || types.isMap(value) || types.isSet(value)
  return typeof value === 'string' || isCollection || ArrayBuffer.isView(value) || isPlainObject(value)
}

export function isWorthReducing(value: unknown): boolean {
  return isData(value) && sizeOf(value) >= SMALLEST_INPUT
}

export type NotWorthReducing = 'tooSmall' | 'url' | 'path' | 'madeByLibrary' | 'notData'

/** The rule by which a value is not worth reducing. */
export function whyNotWorthReducing(value: unknown): NotWorthReducing | undefined {
  if (isData(value)) return sizeOf(value) < SMALLEST_INPUT ? 'tooSmall' : undefined
  if (typeof value === 'string') return conventions.url.test(value) ? 'url' : 'path'
  return sourceOfMade(value) ? 'madeByLibrary' : 'notData'
}

export const isEvent = (value: unknown): boolean =>
  isPlainObject(value) && Object.keys(value).some((key) => conventions.eventField.test(key))

export function isFlat(value: unknown): boolean {
  const isScalar = (item: unknown): boolean => typeof item !== 'object' || item === null
  return isPlainObject(value) && Object.values(value).every(isScalar)
}

/** A builder takes only settings: a count, a name, a path. What it returns can be an input. */
export function isMoreThanSetting(value: unknown): boolean {
  if (typeof value === 'string') return !/^[\w-]{0,15}$/.test(value) && !isLocation(value)
  return isData(value) && sizeOf(value) >= (isFlat(value) ? LARGEST_SETTINGS : SMALLEST_INPUT)
}
