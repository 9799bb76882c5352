export interface ReportedInput {
  name: string
  /** The file it came from, relative to the project. */
  origin?: string
  kind: 'text' | 'value'
  extension: string
  minimal: string
  pattern?: string
  passes?: string
  keptFrom: string[]
}

/** What was found for one failure. Plain JSON, so that it can travel between processes. */
export interface Report {
  inputs: ReportedInput[]
  /** The source of the steps that matter. With it, `inputs` may be empty. */
  minimalTest?: string | undefined
  sizeBefore: number
  sizeAfter: number
  /** What the sizes count. Default: `character`. */
  unit?: 'character' | 'byte'
  runs: number
  milliseconds: number
  /** What ended the search early. */
  stoppedBy?: 'timeLimit' | 'totalTimeLimit' | 'testTimeout' | 'maxRuns' | 'signal'
  /** The reduction had ended by then: only the search for a pattern was cut short. */
  stoppedInPattern?: boolean
  /** `error` reads `RangeError: Invalid array length`; `at` reads `expand (src/labels.ts:14:18)`. */
  failsWith?: {
    error: string
    at?: string
    /** The two sides of a failed assertion, as JavaScript. */
    compared?: { actual: string; expected: string }
  }
  /** With `areAll`, the pattern gave no others, and they are not fresh. */
  samples?: { run: number; failed: number; areAll?: true }
  /** How the holes are written in the pattern. */
  holes?: string[]
  /** Every list and object of the pattern may hold other items and keys too. */
  allowsMore?: boolean
  /** The wrong piece of output that was kept, when nothing could confirm the result. */
  stillProduces?: string
  /** What the old and the new code give for the minimal input. */
  baseline?: { revision: string; before: string; now: string }
  /** For a property: the minimal arguments, as an entry of fast-check's `examples`. */
  example?: string
  /** A last line on how far the result can be trusted. */
  caveat?: string
}
