/**
 * The file of one result. Every later version of boildown must read it: a field may be added if it is
 * optional, and any other change raises the version. test/fixtures/stored holds a sample.
 */
import type { StoredKnownCause } from '@boildown/driver'
import type { KeyedVerdictLog, ReusableState } from '@boildown/protocol'
import type { TestResult } from '@boildown/report'
import { listOf, number, optional, record, text } from './shape.ts'

export const VERSION = 1

export interface StoredResult extends TestResult {
  version: typeof VERSION
  /** When it was last seen to fail, in ISO 8601. */
  time: string
  /** `index` tells apart the tests of a file that have one name. */
  test: TestResult['test'] & { index: number }
  /** No part of the promise: whatever a version cannot use of it costs a new search. */
  internal?: StoredState
}

/** A `ReusableState` with the keys of version 1. */
interface StoredState extends Pick<ReusableState, 'seed' | 'counterexample' | 'change'> {
  memo?: (Omit<KeyedVerdictLog, 'knownCauses'> & { precedents: StoredKnownCause[] }) | undefined
  precedent?: StoredKnownCause | undefined
}

export function toStoredState({ verdictLog, knownCause, ...rest }: ReusableState): StoredState {
  if (!verdictLog) return { ...rest, precedent: knownCause }
  const { knownCauses, ...log } = verdictLog
  return { ...rest, precedent: knownCause, memo: { ...log, precedents: knownCauses } }
}

export function verdictLogOf({ internal }: StoredResult): KeyedVerdictLog | undefined {
  return internal?.memo && { ...internal.memo, knownCauses: internal.memo.precedents }
}

const maybeText = optional(text)

const isStoredResult = record({
  time: text,
  test: record({ file: text, name: text, index: number, project: maybeText }),
  signature: record({ thrown: maybeText, at: maybeText, calls: listOf(text) }),
  report: record({
    inputs: listOf(
      record({
        name: text,
        origin: maybeText,
        kind: text,
        extension: text,
        minimal: text,
        pattern: maybeText,
        passes: maybeText,
        keptFrom: listOf(text),
      }),
    ),
    minimalTest: maybeText,
    change: optional(
      record({
        revision: text,
        total: number,
        hunks: listOf(record({ file: text, line: number, lines: listOf(text), focus: number })),
      }),
    ),
    earlierTests: optional(
      record({ tests: listOf(record({ file: text, name: maybeText })), command: maybeText }),
    ),
    sizeBefore: number,
    sizeAfter: number,
    runs: number,
    milliseconds: number,
    stoppedBy: maybeText,
    failsWith: optional(
      record({ error: text, at: maybeText, compared: optional(record({ actual: text, expected: text })) }),
    ),
    samples: optional(record({ run: number, failed: number })),
    holes: optional(listOf(text)),
    clauses: optional(listOf(text)),
    stillProduces: maybeText,
    baseline: optional(record({ revision: text, before: text, now: text })),
    example: maybeText,
    caveat: maybeText,
  }),
  originals: listOf(listOf(text)),
  sizes: listOf(listOf(number)),
  json: optional(listOf((each) => each === null || text(each))),
  regressionTest: maybeText,
})

/** The part that is read before a replica starts. A replica survives a fault in the rest. */
const isUsable = record({
  seed: optional(record({ module: maybeText, place: maybeText })),
  change: optional(record({ items: listOf(text), decisive: listOf(text) })),
})

/** The result, or what is wrong with the file. */
export function parseResult(content: string): StoredResult | string {
  try {
    const value = JSON.parse(content)
    if (value.version > VERSION) return 'is from a newer version of boildown'
    if (value.version === VERSION && isStoredResult(value)) {
      return { ...value, internal: isUsable(value.internal) ? value.internal : undefined }
    }
  } catch {
    // Not JSON, or not an object.
  }
  return 'is damaged'
}
