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
  /** It had content, and the failure needs none of that. */
  isEmptied?: true | undefined
}

export interface Hunk {
  /** Relative to the project. */
  file: string
  /** In today's file. */
  line: number
  /** Each starts with `-` or `+`. */
  lines: string[]
  /** The index of the one at `line`. */
  focus: number
  /** It changes nothing by itself, and another hunk needs it. */
  isSupport?: boolean
}

/** The hunks with which the old code fails as today's does. */
export interface MinimalChange {
  revision: string
  /** The first is the likeliest to change behaviour. */
  hunks: Hunk[]
  /** How many hunks the test loads. */
  total: number
  /** Today's code passes without them. Absent where that could not be told. */
  isOnlyCause?: boolean | undefined
  isCutShort?: boolean
}

/** The tests after which a test fails that passes alone. */
export interface EarlierTests {
  /** One with no name stands for its file, of which no test needs to run. */
  tests: { file: string; name?: string | undefined }[]
  command?: string | undefined
}

/** How many runs of one input failed in the same way. */
export interface Tally {
  runs: number
  failed: number
}

/** What was found for one failure. Plain JSON, so that it can travel between processes. */
export interface Report {
  inputs: ReportedInput[]
  /** The source of the steps that matter. With it, `inputs` may be empty. */
  minimalTest?: string | undefined
  /** With either of these too. The sizes then count hunks or tests. */
  change?: MinimalChange
  earlierTests?: EarlierTests
  sizeBefore: number
  sizeAfter: number
  /** What the sizes count. Default: `character`. */
  unit?: 'character' | 'byte' | 'hunk' | 'earlier test'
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
  /** What follows the pattern: `where start > end`, and `or` with another pattern. */
  clauses?: string[] | undefined
  /** The original input does not match the pattern. */
  isPartial?: boolean | undefined
  /** The pattern says only that other things may surround the minimal input. */
  repeatsMinimal?: boolean | undefined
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
  /** For a failure that does not always repeat. With it, `samples` counts only each sample's first run. */
  rate?: { result: Tally; original: Tally } | undefined
  /** A last line on how far the result can be trusted. */
  caveat?: string
}
