/** What a failure says about where its cause lies, as the text that a session takes for a hint. */
import { stripVTControlCharacters } from 'node:util'
import { comparisonOf } from './judge/assertion.ts'
import { field, isObject, messageOf } from './judge/thrown.ts'

const OPENING_LINES = 3
const CHANGED_LINE = /^[-+] (?!Expected|Received|actual)/
/** How much of a long string is quoted, on each side of its first difference. */
const AROUND = 20
const MOST_COMPARED = 100_000

/** From a message as a runner prints it: how it begins, and the changed lines of its diff. */
export function hintFromText(message: string): string {
  const lines = stripVTControlCharacters(message).trim().split('\n')
  const opening = lines.slice(0, OPENING_LINES).filter((line) => !/^\s+at /.test(line))
  return [...opening, ...lines.slice(OPENING_LINES).filter((line) => CHANGED_LINE.test(line))].join('\n')
}

export function hintFromError(error: unknown): string {
  const comparison = comparisonOf(error)
  const difference = comparison && firstDifference(comparison.actual, comparison.expected)
  return difference || hintFromText(messageOf(error))
}

/** Its path, and what was expected there. In a round trip, both are the input's own. */
function firstDifference(actual: unknown, expected: unknown): string {
  const pending = [{ got: actual, wanted: expected, path: '' }]
  const seen = new Set<unknown>()
  for (let next = pending.pop(); next && seen.size < MOST_COMPARED; next = pending.pop()) {
    const { got, wanted, path } = next
    if (Object.is(got, wanted) || seen.has(wanted)) continue
    if (!isObject(got) || !isObject(wanted)) return `${path} ${excerpt(got, wanted)}`.trim()
    seen.add(wanted)
    for (const key of ArrayBuffer.isView(wanted) ? [] : Object.keys(wanted).reverse()) {
      pending.push({
        got: field(got, key),
        wanted: field(wanted, key),
        path: `${path}[${JSON.stringify(key)}]`,
      })
    }
  }
  return ''
}

function excerpt(got: unknown, wanted: unknown): string {
  if (typeof wanted !== 'string') return typeof wanted === 'number' ? String(wanted) : ''
  let index = 0
  while (typeof got === 'string' && index < wanted.length && got[index] === wanted[index]) index++
  return wanted.slice(Math.max(0, index - AROUND), index + AROUND)
}
