/** A result as plain JSON, from which a search in another process can start. */
import { deserialize, serialize } from 'node:v8'
import { type Precedent as Opened, type OpeningSketch, patternOf } from '@boildown/core'
import { type Hints, Inputs } from '@boildown/formats'

export interface Precedent {
  /** Of the minimal inputs. */
  hash: number
  /** The minimal inputs, serialised by V8. */
  values: string
  extensions: string[]
  openings: OpeningSketch[]
}

/** In characters. A larger result is none that another failure is likely to share. */
const LARGEST = 2000

export function toPrecedent(minimal: Inputs, openings: OpeningSketch[]): Precedent | undefined {
  if (minimal.characters > LARGEST) return undefined
  try {
    const values = serialize(minimal.values(globalThis)).toString('base64')
    return {
      hash: minimal.hash,
      values,
      extensions: minimal.views().map(({ extension }) => extension),
      openings,
    }
  } catch {
    // A function or a symbol cannot travel.
    return undefined
  }
}

export function openPrecedent({ hash, values, extensions, openings }: Precedent, hints: Hints = {}): Opened {
  const sources = (deserialize(Buffer.from(values, 'base64')) as unknown[]).map((value, index) => ({
    value,
    // A minimal text is too short to show its language.
    file: `.${extensions[index]}`,
    ...(extensions[index] === 'txt' && { format: 'text' }),
    ...(hints.format && { format: hints.format }),
    grammar: hints.grammar,
  }))
  return { hash, root: Inputs.read(sources), openings }
}

/** Gives a test of whether the pattern of `precedent` is found in the minimal inputs of another. */
export function recogniserOf(precedent: Precedent): (other: Precedent) => boolean {
  const pattern = patternOf(openPrecedent(precedent))
  return (other) => pattern.find(openPrecedent(other).root) !== undefined
}
