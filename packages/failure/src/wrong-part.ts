/** The weak fallback for a fixed expectation: a piece of the output that nothing accounts for. */
import { isObject } from './inspect.ts'
import { type PlainValue, toPlainValue } from './plain-value.ts'

const TOKEN = /\[object \w+\]|Invalid Date|[\p{L}\p{N}_]+|\S/gu
/** What JavaScript prints for a value that went wrong. */
const ACCIDENT = /^(NaN|undefined|Infinity|Invalid Date|\[object \w+\])$/

/** The texts in a value. Other numbers, booleans and keys say nothing on their own. */
export function textsOf(plain: PlainValue): string[] {
  if (isObject(plain)) return Object.values(plain).flatMap(textsOf)
  const isAccident = typeof plain === 'number' && !Number.isFinite(plain)
  return typeof plain === 'string' || isAccident ? [String(plain)] : []
}

const tokensOf = (text: string): string[] => text.match(TOKEN) ?? []
const squeezed = (text: string): string => text.replace(/\s/g, '')

function tally(tokens: string[]): Map<string, number> {
  const counts = new Map<string, number>()
  for (const token of tokens) counts.set(token, (counts.get(token) ?? 0) + 1)
  return counts
}

/** A piece of `actual` that occurs neither in the expected text nor in the input. */
export function wrongPartOf(actual: PlainValue, expected: string, input: string): string | undefined {
  const texts = textsOf(actual)
  const known = squeezed(`${expected}\0${input}`)
  const [have, want, given] = [texts.join(' '), expected, input].map((text) => tally(tokensOf(text)))
  // A piece needs a token that was put in. Two neighbours that lost what stood between them show an absence.
  const isPutIn = (token: string): boolean =>
    (have?.get(token) ?? 0) > (want?.get(token) ?? 0) && !given?.has(token)
  const accident = [...(have?.keys() ?? [])].find(
    (token) => ACCIDENT.test(token) && !known.includes(squeezed(token)),
  )
  if (accident) return accident

  for (const text of texts) {
    for (const chunk of text.split(/\s+/)) {
      const tokens = tokensOf(chunk)
      for (const [index, token] of tokens.entries()) {
        // Another whole word may be right for a smaller input, and so may any number or a change of case.
        if (!isPutIn(token) || /\p{N}/u.test(token) || /^\p{L}{2}/u.test(token) || token === text) continue
        const pieces = [`${tokens[index - 1] ?? ''}${token}`, `${token}${tokens[index + 1] ?? ''}`]
        const piece = pieces.find((each) => each !== token && !/\p{N}/u.test(each) && !known.includes(each))
        if (piece) return piece
      }
    }
  }
  return undefined
}

/**
 * Almost any code gives `NaN` or `undefined` for a record that lacks a field. So where that is the
 * piece, a value may lose whole items, but its records must stay as they were.
 */
export function fairDeletions(originals: unknown[], piece: string): (candidates: unknown[]) => boolean {
  const shapesIn = (plain: PlainValue, path: string): string[] => {
    if (!isObject(plain)) return [`${path} ${String(plain)}`]
    if (Array.isArray(plain)) return [`${path}[]`, ...plain.flatMap((item) => shapesIn(item, `${path}[]`))]
    const fields = Object.entries(plain).flatMap(([key, item]) => shapesIn(item, `${path}.${key}`))
    return [`${path}{${Object.keys(plain)}}`, ...fields]
  }
  const shapesOf = (values: unknown[]): string[] =>
    values.flatMap((value, index) => (isObject(value) ? shapesIn(toPlainValue(value), String(index)) : []))
  const known = new Set(shapesOf(originals))
  return (candidates) => !ACCIDENT.test(piece) || shapesOf(candidates).every((shape) => known.has(shape))
}
