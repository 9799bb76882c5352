/** What a failure says about where its cause lies, as the text that a session takes for a hint. */

import { stripVTControlCharacters } from 'node:util'
import { comparisonOf } from './assertion.ts'
import { differingParts } from './difference.ts'
import type { Comparison } from './failure.ts'
import { field } from './inspect.ts'
import { classOf, isAssertionError, messageOf } from './thrown.ts'

const OPENING_LINES = 3
const CHANGED_LINE = /^[-+] (?!Expected|Received|actual)/
/** How much of a long string is quoted, on each side of its first difference. */
const AROUND = 20

/** From a message as a runner prints it: how it begins, and the changed lines of its diff. */
export function hintFromText(message: string): string {
  const lines = stripVTControlCharacters(message).trim().split('\n')
  const opening = lines.slice(0, OPENING_LINES).filter((line) => !/^\s+at /.test(line))
  return [...opening, ...lines.slice(OPENING_LINES).filter((line) => CHANGED_LINE.test(line))].join('\n')
}

export function hintFromError(error: unknown): string {
  const comparison = comparisonOf(error)
  const difference = comparison && firstDifference(comparison)
  return difference || hintFromText(messageOf(error))
}

/** Its path, and what was expected there. In a round trip, both are the input's own. */
function firstDifference(comparison: Comparison): string {
  const [part] = differingParts(comparison)
  if (!part) return ''
  const { keys, actual, expected } = part
  const path = keys.map((key) => `[${JSON.stringify(String(key))}]`).join('')
  if (!Array.isArray(actual) || !Array.isArray(expected)) return `${path} ${excerpt(actual, expected)}`.trim()
  // The lists are out of step from some item on.
  const inStep = firstDifference({ actual: Array.from(expected, (_, index) => actual[index]), expected })
  return inStep && path + inStep
}

function excerpt(got: unknown, wanted: unknown): string {
  if (typeof wanted !== 'string') return typeof wanted === 'number' ? String(wanted) : ''
  let index = 0
  while (typeof got === 'string' && index < wanted.length && got[index] === wanted[index]) index++
  return wanted.slice(Math.max(0, index - AROUND), index + AROUND)
}

const LONGEST_REFUSAL = 2000

/** What an error says, if code threw it on purpose. The engine's own are of these three classes. */
export function refusalIn(error: unknown): string | undefined {
  if (isAssertionError(error) || ['TypeError', 'RangeError', 'ReferenceError'].includes(classOf(error)))
    return undefined
  const path = field(error, 'path') ?? field(error, 'instancePath') ?? ''
  return `${[path]
    .flat()
    .filter((step) => typeof step === 'string')
    .join(' ')} ${messageOf(error).slice(0, LONGEST_REFUSAL)}`
}
