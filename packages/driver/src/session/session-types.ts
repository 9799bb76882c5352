/** The contract between the engine and the driver. */

import type { Question, SamplingName } from '@boildown/core'
import type { Format } from '@boildown/formats'
import type { SavedChoice } from '@boildown/generators'
import type { Bnf, FormatName, LanguageName } from '../options/options.ts'
import type { Algorithm, Tuning } from '../options/tuning.ts'
import type { StoredKnownCause } from './known-cause.ts'

export type Verdict = 'fails' | 'passes' | 'unresolved'

/** `stop` says that the trial was not run, because a limit or a signal ended the search. */
export type Answer = Verdict | 'stop'

export interface Input {
  /** What the user calls it. Paths under `Kept from:` start with it. */
  name: string
  value: unknown
  /** The file it was read from, which helps to detect its format. */
  file?: string
  /** The value is a Map of files by their paths. */
  isFolder?: boolean
  /** An options object: it loses unneeded keys and keeps its values. */
  keysOnly?: boolean
}

export interface SessionOptions {
  /** For inputs that are strings. Detected when absent. */
  format?: FormatName | LanguageName | Format
  grammar?: string | Bnf
  algorithm?: Algorithm
  tuning?: Tuning
  /** What relative paths start from. Default: the working directory. */
  root?: string
  /** The driver keeps it. Here it only says how long a text is worth parsing. */
  timeLimit?: number
  seed: number
  generalize: boolean
  /** Never replace, rename or simplify: every candidate is the input with parts left out. */
  deleteOnly?: boolean
  /**
   * What the original failed with. A position, a path or a phrase of the input in it is tried first.
   * It is asked when the search begins, and a search that is replayed must be given the same text.
   */
  hint?: () => string
  /** The same, if the code refused the input on purpose and nothing says what it should accept. */
  refusal?: () => string | undefined
  /** For each key, what the code under test compares it with. A pattern is tried on these. */
  constants?: [key: string, values: (string | number)[]][]
  /** Known causes. The part of the input that matches one is tried first, and its pattern is taken over. */
  knownCauses?: StoredKnownCause[]
  /** At the end, run the passing input once more, and a few samples of the pattern. */
  rechecks?: boolean
  /** Makes `speculate` cheap, for some memory. */
  speculative?: boolean
  /** The global object whose constructors build new values, for tests that run in a sandbox. */
  realm?: typeof globalThis
}

export type SearchChanges = Partial<
  Pick<SessionOptions, 'generalize' | 'deleteOnly' | 'knownCauses' | 'rechecks'>
>

export interface Trial {
  /** A hash of the content, the same in every process. */
  key: string
  /** A `confirm` trial is the last check of the result: it is run even after a `stop`. */
  purpose: Question['purpose']
  /** It has a huge number, on which sound code may run for ever. If that could not be stopped, it is unresolved. */
  isRisky?: boolean | undefined
  /** It is one of several runs that are counted: it needs a run of its own, with no cached verdict and no shortcut. */
  mustRun?: boolean
  /** The numbers that stand in the holes of a pattern. */
  holeValues?: Question['holeValues']
  /** A fresh copy of each input. */
  values(): unknown[]
  /** All inputs as text, with strings as they are, to tell which words of a message quote them. */
  text(): string
}

export interface ReducedInput {
  /** A fresh copy. */
  value(): unknown
  /** Text as it is, a value as JavaScript, a syntax tree as source. */
  shown: string
  kind: 'text' | 'value'
  /** The file extension that suits `shown`, without a dot. */
  extension: string
  /** Nothing is left of it: `''`, `[]`, `{}`, `0`, `null` and the like. */
  empty: boolean
  /** It is a text or a collection that has lost all its content. */
  isEmptied?: boolean
  /** Where the surviving parts stood in the original: `order.items[212].qty`, `lines 14-16`. */
  keptFrom: string[]
  caveat?: string | undefined
}

export interface Reduction {
  inputs: ReducedInput[]
  /** Where the test's own steps are what is reduced: their source. */
  test?: string
  /** That of the trial which it came from. Absent where every trial that fails becomes the best. */
  key?: string
  /** In characters, all inputs together. */
  sizeBefore: number
  sizeAfter: number
  /** Set where the inputs are binary data, whose sizes are in bytes. */
  unit?: 'byte' | undefined
}

export interface Generalization {
  /** Each input with its holes. */
  shown: string[]
  /** What follows `shown`: `where start > end`, and `or` with another pattern. */
  clauses: string[]
  /** The original input does not match it. */
  isPartial: boolean
  /** It says more than the minimal input does, and so is worth printing. */
  saysMore: boolean
  /** How many fresh samples the last check ran, and how many of them failed the same way. */
  samples: { run: number; failed: number; areAll?: true }
  /** The same for the few that `rechecks` ran. Absent when they speak against the pattern. */
  rechecked?: Generalization['samples']
  /** How the holes are written in `shown`. */
  holes: string[]
  /** Every list and object of it may hold other items and keys too, which `shown` does not mark. */
  allowsMore: boolean
  sample(count: number): unknown[][]
  /** Absent when the pattern is not in these inputs. */
  find(values: unknown[]): Occurrence | undefined
}

export interface Occurrence {
  /** For each input: a path in a value, or the offsets in a text. Empty for a generated value. */
  places: (string | { start: number; end: number })[]
  /** The inputs cut down to what matched: the pattern, with their own parts in its holes. */
  values(): unknown[]
}

export interface Outcome extends Reduction {
  /** The result failed again in the last check. Nothing may be printed without this. */
  confirmed: boolean
  /** False when a `stop` ended the reduction. */
  complete: boolean
  /** Absent when no part could become a hole. */
  pattern?: Generalization
  /** The passing candidate nearest to the result, shown like `ReducedInput.shown`. */
  passes?: string[]
  /** The result, for later searches to start from. */
  knownCause?(): StoredKnownCause | undefined
  /** Each original input as it is shown, cut into the stretches that were dropped and kept in turn. */
  originals(): string[][]
  /** Of generated inputs: the choices that make the result, as JSON. */
  choices?: SavedChoice
}

export interface Session {
  /** The inputs unchanged, as they were when the session started. */
  original: Trial
  /**
   * Reduces, confirms, then generalises, taking for granted that `original` fails. The trials
   * follow from the inputs, the options and the answers alone, so a log of answers replays it.
   */
  search: Generator<Trial, Outcome, Answer>
  /**
   * A copy of `search` that starts at or before where it stands, and never changes it. A parallel
   * driver gives it the known answers and then guesses, to learn which trials are likely to come.
   */
  speculate(): Generator<Trial, unknown, Answer>
  /** Another search on the same inputs, which are not read again. */
  restart(changes: SearchChanges): SerialSession
  /** The smallest failing candidate so far. Its sizes are cheap to read; the rest is worked out on use. */
  best(): Reduction
  /** For a slow test. It must be called before the last check is answered. */
  setSampling?(sampling: SamplingName): void
  /** What each pass has cost and gained so far, with the gain in characters. */
  statistics?(): Record<string, { runs: number; accepted: number; gain: number }>
  /** How many candidates their own format refused, which saved a run. */
  malformed?(): number
}

/** What a driver needs that runs one trial at a time. */
export interface SerialSession extends Omit<Session, 'speculate'> {
  /** A trial that fails tells the search more than its answer, so a log is replayed by running those again. */
  readonly learnsFromRuns?: boolean
}
