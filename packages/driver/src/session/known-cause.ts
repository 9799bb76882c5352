/** A result as plain JSON, from which a search in another process can start. */

import { deserialize, serialize } from 'node:v8'
import { type KnownCause, patternOf, type StoredHoleSite } from '@boildown/core'
import { debugError } from '@boildown/debug'
import { type FormatHints, Inputs } from '@boildown/formats'

export interface StoredKnownCause {
  /** Of the minimal inputs. */
  hash: number
  /** The minimal inputs, serialised by V8. */
  values: string
  extensions: string[]
  openings: StoredHoleSite[]
  isSettled?: boolean
}

/** In characters. A larger result is none that another failure is likely to share. */
const LARGEST = 2000

export function storeKnownCause(minimal: Inputs, openings: StoredHoleSite[]): StoredKnownCause | undefined {
  if (minimal.characters > LARGEST) return undefined
  try {
    const values = serialize(minimal.values(globalThis)).toString('base64')
    return {
      hash: minimal.hash,
      values,
      extensions: minimal.views().map(({ extension }) => extension),
      openings,
    }
  } catch (error) {
    debugError('storing a known cause', error)
    // A function or a symbol cannot travel.
    return undefined
  }
}

export function readKnownCause(
  { hash, values, extensions, openings, isSettled }: StoredKnownCause,
  hints: FormatHints = {},
): KnownCause {
  const sources = (deserialize(Buffer.from(values, 'base64')) as unknown[]).map((value, index) => ({
    value,
    // A minimal text is too short to show its language.
    file: `.${extensions[index]}`,
    ...(extensions[index] === 'txt' && { format: 'text' }),
    ...(hints.format && { format: hints.format }),
    grammar: hints.grammar,
  }))
  return { hash, root: Inputs.read(sources), holeSites: openings, isSettled }
}

/** Gives a test of whether the pattern of `knownCause` is found in the minimal inputs of another. */
export function recogniserOf(knownCause: StoredKnownCause): (other: StoredKnownCause) => boolean {
  const pattern = patternOf(readKnownCause(knownCause))
  return (other) => pattern.find(readKnownCause(other).root) !== undefined
}
