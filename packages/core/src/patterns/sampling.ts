import type { Value } from '../node.ts'

/** How many runs the search for a pattern spends on each of its steps, and which values it must try. */
export interface Sampling {
  /** On the nearest passing input. */
  readonly neighbours: number
  /** Samples that must fail for a hole, with more for each that is not valid. */
  readonly perHole: number
  /** Samples with all holes filled, before the last check. */
  readonly joint: number
  /** Places in lists at which other items are tried. */
  readonly gaps: number
  /** On a condition that no hole can state, and again on another way to fail. */
  readonly conditions: number
  /** The fresh samples of the last check, and how many it needs for a figure. */
  readonly final: number
  readonly fewestFinal: number
  /** After the last check, a few samples are run for a test to keep. */
  readonly hasExamples: boolean
  /** For each key, what the code under test compares it with. */
  readonly constants?: ReadonlyMap<string, readonly Value[]> | undefined
}

export const SAMPLINGS = {
  full: {
    neighbours: 12,
    perHole: 5,
    joint: 8,
    gaps: 20,
    conditions: 300,
    final: 100,
    fewestFinal: 20,
    hasExamples: true,
  },
  few: {
    neighbours: 4,
    perHole: 3,
    joint: 0,
    gaps: 0,
    conditions: 110,
    final: 30,
    fewestFinal: 10,
    hasExamples: true,
  },
  fewest: {
    neighbours: 2,
    perHole: 2,
    joint: 0,
    gaps: 0,
    conditions: 0,
    final: 10,
    fewestFinal: 5,
    hasExamples: false,
  },
} satisfies Record<string, Sampling>

export type SamplingName = keyof typeof SAMPLINGS
