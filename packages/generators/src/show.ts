import type { Node } from '@boildown/core'
import { Inputs } from '@boildown/formats'

const TO_STRING = Symbol.for('fast-check/toStringMethod')
const CLONE = Symbol.for('fast-check/cloneMethod')
const DEEPEST = 32

/**
 * Commands, schedulers, generated functions and the like have no literal. They say what they did, and
 * so can be shown only after a run.
 */
function isActor(value: unknown): value is object {
  if (Object(value) !== value || Array.isArray(value)) return false
  const object = value as object
  const prints = typeof object.toString === 'function' && !String(object.toString).includes('[native code]')
  return TO_STRING in object || (CLONE in object && prints)
}

/** A copy without the methods that fast-check hangs on containers, and with each actor replaced. */
function withActors(values: unknown[], replace: (actor: object) => unknown): unknown[] {
  const copies = new Map<unknown, unknown>()
  function visit(value: unknown, depth: number): unknown {
    if (Object(value) !== value || depth > DEEPEST) return value
    if (copies.has(value)) return copies.get(value)
    copies.set(value, value)
    if (isActor(value)) copies.set(value, replace(value))
    else if (isContainer(value)) {
      const entries = Object.entries(value).map(([key, item]) => [key, visit(item, depth + 1)] as const)
      if (CLONE in value || entries.some(([key, item]) => !Object.is(Reflect.get(value, key), item)))
        copies.set(value, Object.assign(Array.isArray(value) ? [] : {}, Object.fromEntries(entries)))
    }
    return copies.get(value)
  }
  return visit(values, 0) as unknown[]
}

/** An array or a plain object, of any realm. */
function isContainer(value: unknown): value is object {
  const prototype = Object.getPrototypeOf(value)
  return Array.isArray(value) || prototype === null || Object.getPrototypeOf(prototype) === null
}

/** What each actor among the values has done in the run that they come from. */
export function transcriptsOf(values: unknown[]): string[] {
  const transcripts: string[] = []
  withActors(values, (actor) => {
    const text = String(Reflect.get(actor, TO_STRING)?.call(actor) ?? actor)
    // The replay path is that of fast-check's own shrinking.
    transcripts.push('commands' in actor ? `[${text.replace(/ \/\*replayPath=.*$/, '')}]` : text)
  })
  return transcripts
}

const standIn = (index: number): string => `boildown actor ${index}`

/** Generated values as the engine's tree, which shows them as it shows any input. */
export function readValues(values: unknown[], isOpaque: boolean): Inputs {
  let count = 0
  const plain = isOpaque ? withActors(values, () => standIn(count++)) : values
  return Inputs.read(plain.map((value) => ({ value })))
}

/** For telling which words of a message quote the input. In one list, no value is printed and parsed as a syntax tree. */
export function textOf(values: unknown[], asRun: unknown[] = []): string {
  return [readValues([values], true).text(), ...transcriptsOf(asRun)].join('\n')
}

export function withTranscripts(shown: string, transcripts: readonly string[]): string {
  return shown.replace(/(['"]?)boildown actor (\d+)\1/g, (_, __, index) => transcripts[index] ?? '…')
}

export const inputsOf = (root: Node): Inputs => root as Inputs
