import { types } from 'node:util'
import { combineHashes, hashText } from '@boildown/core'
import { isRebuildable } from '@boildown/formats'

export interface Measure {
  /** How many values it consists of, not counting the size of numbers and strings. */
  parts: number
  /** The length of all its strings. */
  characters: number
  /** Undefined if a function or private state may hide a difference. */
  hash: number | undefined
}

/** Runs on every replay, so it is much lighter than reading the values as a tree. */
export function measure(values: unknown[]): Measure {
  const seen = new Map<unknown, number>()
  const pending: unknown[] = [values]
  let [parts, characters, hash, isOpaque] = [0, 0, 0, false]
  for (; pending.length > 0; parts++) {
    const value = pending.pop()
    let text: string = typeof value
    if (seen.has(value)) text = `seen ${seen.get(value)}`
    else if (!isRebuildable(value)) isOpaque = true
    else if (typeof value === 'object' && value !== null) {
      seen.set(value, seen.size)
      text = open(value, pending)
    } else text += Object.is(value, -0) ? '-0' : String(value)
    if (typeof value === 'string') characters += value.length
    hash = combineHashes(hash, hashText(text))
  }
  return { parts, characters, hash: isOpaque ? undefined : hash }
}

/** Queues what the object holds, and returns what else there is to know of it. */
function open(object: object, pending: unknown[]): string {
  const keys = Reflect.ownKeys(object).filter((key) => key !== 'length' || !Array.isArray(object))
  for (const key of keys) {
    const { value, get } = Object.getOwnPropertyDescriptor(object, key) ?? {}
    pending.push(get ?? value)
  }
  if (types.isMap(object) || types.isSet(object)) for (const entry of object) pending.push(entry)
  if (types.isArrayBuffer(object)) pending.push(new Uint8Array(object))
  const count = Array.isArray(object) ? object.length : pending.length
  const state = types.isDate(object) ? object.getTime() : types.isRegExp(object) ? object : count
  return `${Object.getPrototypeOf(object)?.constructor?.name} ${state} ${keys.map(String)}`
}
