import type { Node } from '@boildown/core'
import { Inputs } from '@boildown/formats'

const TO_STRING = Symbol.for('fast-check/toStringMethod')
const CLONE = Symbol.for('fast-check/cloneMethod')
const DEEPEST = 32

/**
 * Commands, schedulers, generated functions and the like have no literal. Their `toString` gives a transcript
 * of what they did, so they can be shown only after a run.
 */
function isStateful(value: unknown): value is object {
  if (Object(value) !== value || Array.isArray(value)) return false
  const object = value as object
  const prints = typeof object.toString === 'function' && !String(object.toString).includes('[native code]')
  return TO_STRING in object || (CLONE in object && prints)
}

/** A copy without the methods that fast-check adds to containers, and with each stateful value replaced. */
function withStatefulValues(values: unknown[], replace: (statefulValue: object) => unknown): unknown[] {
  const copies = new Map<unknown, unknown>()
  function visit(value: unknown, depth: number): unknown {
    if (Object(value) !== value || depth > DEEPEST) return value
    if (copies.has(value)) return copies.get(value)
    copies.set(value, value)
    if (isStateful(value)) copies.set(value, replace(value))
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

/** What each stateful value among `values` did in the run that they come from. */
export function transcriptsOf(values: unknown[]): string[] {
  const transcripts: string[] = []
  withStatefulValues(values, (statefulValue) => {
    const text = String(Reflect.get(statefulValue, TO_STRING)?.call(statefulValue) ?? statefulValue)
    // The replay path is that of fast-check's own shrinking.
    transcripts.push('commands' in statefulValue ? `[${text.replace(/ \/\*replayPath=.*$/, '')}]` : text)
  })
  return transcripts
}

const standIn = (index: number): string => `boildown state ${index}`

/** Generated values as the engine's tree, which shows them as it shows any input. */
export function readValues(values: unknown[], isOpaque: boolean): Inputs {
  let count = 0
  const plain = isOpaque ? withStatefulValues(values, () => standIn(count++)) : values
  return Inputs.read(plain.map((value) => ({ value, isGenerated: true })))
}

/** The text against which a message's words are compared. The extra list keeps syntax trees from being printed. */
export function textOf(values: unknown[], asRun: unknown[] = []): string {
  return [readValues([values], true).flatText(), ...transcriptsOf(asRun)].join('\n')
}

export function withTranscripts(shown: string, transcripts: readonly string[]): string {
  return shown.replace(/(['"]?)boildown state (\d+)\1/g, (_, __, index) => transcripts[index] ?? '…')
}

export const inputsOf = (root: Node): Inputs => root as Inputs
