/** What a replica and its supervisor tell each other. */

import { readFileSync } from 'node:fs'
import { deserialize } from 'node:v8'
import type { Constants, Edits, Observation, PropertyFailure, RunPlan } from '@boildown/analysis'
import type {
  Answer,
  Checkpoint,
  Progress,
  ResolvedPluginOptions,
  Route,
  Spent,
  StoredKnownCause,
  VerdictLog,
} from '@boildown/driver'
import type { Variable } from '@boildown/formats'
import type { SavedChoice } from '@boildown/generators'
import type { Details, Report, Signature, Tally } from '@boildown/report'
import type { BlockedEffect } from './replica-files.ts'

/** Names the file that holds a replica's `Launch`. It also tells boildown inside a replica to stay out of the way. */
export const LAUNCH_VARIABLE = 'BOILDOWN_REPLICA'

/** What a run in a replica may take beyond ten times the original's time. */
export const REPLICA_GRACE_MS = 1500

/** A counterexample from an earlier run. */
export interface Counterexample {
  /** Which of the test's properties it belongs to. */
  ordinal: number
  choices: SavedChoice
  /** Of the values, where they are plain data. */
  hash?: number
}

/** A smaller test, and what the new and the old code did on it during the search. */
export interface SmallerRun {
  plan: RunPlan
  edits: Edits
  now: Observation
  before?: Observation | undefined
  /** What they gave was the same each time. */
  isSteady: boolean
}

export interface RedTest {
  /** The adapter's name for it, which is the same in every process. */
  id: string
  /** How it failed in the user's run. */
  message: string
  /** Where a runner keeps it apart from the message. */
  diff?: string | undefined
  /** Where that was thrown. The user's run has it source-mapped, and from code that is not instrumented. */
  place?: string
  /** Set when it was a property of fast-check that failed. */
  property?: PropertyFailure
  /** Set when the failure is an earlier run's, and all there is to do is to check this again. */
  counterexample?: Counterexample
  /** Set when all there is to do is to run this smaller test once. */
  smallerTest?: SmallerRun | undefined
  /** How long it took there. */
  milliseconds: number
}

/** Files to read from elsewhere: for each path in the project, where its content is. */
export type Sources = Record<string, string>

/** What a replica reads when it starts. It holds for all of its tasks. */
export interface Launch<Runner = unknown> {
  root: string
  options: ResolvedPluginOptions
  isBaseline?: boolean
  socket: string
  /** The replica's own, as `replicaFiles` lays it out. */
  folder: string
  /** Where a replica keeps transformed code, apart from the user's cache. */
  cache: string
  /** What the adapter needs to start the runner as the user did. */
  runner: Runner
}

/** V8's format keeps what Vitest's `provide` can carry, such as a Map. */
export function readLaunch<Runner>(): Launch<Runner> {
  return deserialize(readFileSync(process.env[LAUNCH_VARIABLE] ?? ''))
}

/** One run of a test file. A replica takes one task after another. */
export interface Task {
  /** A `baseline` task runs the candidates that a `reduce` task in another replica comes up with. A `check` runs tests once. */
  role: 'reduce' | 'baseline' | 'check'
  /** For a check: source to add at the end of the file, how many tests it declares, and the indexes of those to run. */
  added?: { source: string; count: number; run: number[] } | undefined
  testFile: string
  /** In the order in which they ran. */
  tests: RedTest[]
  /** The ids of tests that are run once each, for the state that they leave. */
  earlierTests: string[]
  /** Files that are run first in the same process, each with the ids of the tests to run. */
  earlierFiles?: { testFile: string; tests: string[] }[] | undefined
  /** The ids of all the file's tests, as they ran in the user's run, for a runner that would shuffle them anew. */
  order?: string[] | undefined
  /** For a baseline replica. */
  sources?: Sources | undefined
  /** The files to note the coverage of. */
  covered?: string[] | undefined
}

/** What a check saw of one test. */
export interface Checked extends Observation {
  failure?: {
    /** It resembles the one in the user's run. */
    isAsReported: boolean
    /** The first line of the error, and the line of the test file that led to it. */
    summary: string
    testLine: number | undefined
    /** A hash of the whole message, with its diff. */
    hash: string
  }
  /** The probes that it passed, and those that were passed since the test before it. */
  coverage?: { during: string[]; before: string[] }
}

/** A task for a replica's main process, with what the adapter has of the user's run that saves work there. */
export type Assignment = Task & { transformed?: unknown }

/** Makes a spare replica start on a test file, as far as it can with no task. */
export interface Parking {
  parkAt: string
}

/** An agent's first message, and a main process's answer to an `Assignment` or a `Parking`. */
export interface Memory {
  pid: number
  bytes: number
}

/** A replica's answer to a task. `error` is what kept the file's tests from running. */
export interface TaskEnd {
  error: string | undefined
  /** Its main process can stay while other test files run: it is guarded, and has never listened on a port. */
  mayStay: boolean
}

/** `key` is a hash of the input, the failure and the options. */
export type KeyedVerdictLog = VerdictLog & { key: string }

/** The edits that broke a test, each as a hash. */
export interface KnownChange {
  items: string[]
  decisive: string[]
}

/** What a search leaves for later ones. */
export interface ReusableState {
  verdictLog?: KeyedVerdictLog | undefined
  knownCause?: StoredKnownCause | undefined
  change?: KnownChange
  /** Of a property. */
  seed?: PropertyFailure
  counterexample?: Counterexample
}

/** What the work on a test starts from. */
export interface Start {
  /** From before a restart. */
  checkpoint?: (Checkpoint & { choice: number }) | undefined
  spent: Spent
  /** Milliseconds until `totalTimeLimit` is reached. */
  timeLeft: number
  /** From the last run in which the test was red. */
  verdictLogs: KeyedVerdictLog[]
  /** The causes that this run has found so far. */
  known: { signature: Signature; knownCause: StoredKnownCause }[]
}

export type Finding =
  /** A search that was cut off has only its report. */
  | { kind: 'report'; report: Report; details?: Details; reusable?: ReusableState; smallerTest?: SmallerRun }
  /** The test's `counterexample`. */
  | { kind: 'still fails'; failsWith: Report['failsWith']; runs: number; milliseconds: number }
  /** A test that `isLeftAlone` is not run again for any other search. */
  | { kind: 'declined'; reason: string; isLeftAlone?: boolean }
  /** The test did not fail as it did in the user's run: it passed, or failed with `instead`. The supervisor adds what was blocked before it. */
  | { kind: 'unrepeated'; instead?: string | undefined; tally?: Tally; blocked?: BlockedEffect }
  /** Nothing is printed, and `reason` goes to the debug log. It holds for as long as the files in `restsOn` do not change. */
  | { kind: 'no input'; reason: string; restsOn?: string[] | undefined; isLeftAlone?: boolean }

/** How a baseline replica finds the same inputs and the same line as the reducing one. */
export interface BaselineSetup {
  plan: RunPlan
  codeUnderTest: string[]
  /** These steer the search, so both replicas need the same. */
  hint: string
  constants?: Constants
  inputs: { address: string; keysOnly: boolean }[]
  /** Of the original. */
  key: string
  /** The inputs, serialised by V8, for a test that makes others each time. Absent where they cannot travel. */
  values?: Uint8Array | undefined
}

/** A candidate's values are not sent. The baseline replica follows the same search, and the answers so far lead it there. */
export interface BaselineRequest {
  test: string
  /** With the first request about these inputs. */
  setup?: BaselineSetup | undefined
  /** Absent for the original input. */
  route?: Route | undefined
  /** The steps of the test, which are plain data. */
  edits: Edits
  /** The time for each wait, in place of its own. */
  waitMs?: number | undefined
  key: string
}

/** `unusable` says what happened instead, to follow `on HEAD`. */
export type BaselineRun = { observation: Observation } | { unusable: string }

export type BaselineReply = { revision: string; observation: Observation } | { unavailable: string }

/** Each request that a replica makes, as a function from its content to the supervisor's reply. */
export interface Requests {
  /** Replies with nothing for a test to pass over. */
  begin(message: { test: string }): Start | undefined
  runOnBaseline(message: BaselineRequest): BaselineReply
  done(message: { finding: Finding }): void
  /** From a check. `test` is the id of a red test, or the index of an added one. */
  checked(message: { test: string | number; observation: Checked }): void
  /** From a baseline replica: the reply to the last request. Replies with the next one about this test. */
  serve(message: { test: string; reply?: BaselineRun }): BaselineRequest | undefined
}

/** What a replica says without waiting for a reply. */
export interface Notices {
  /** It is busy, and not hung. */
  alive: object
  /** A search starts. `milliseconds` is how long one run of the original takes. Only the worker may know `secrets`. */
  search: {
    choice: number
    attempt: number
    unsteadiness?: Checkpoint['unsteadiness']
    clearance?: Checkpoint['clearance']
    name: string
    milliseconds: number
    size: number
    secrets: Variable[]
  }
  /** Before each run. `best` is there when it is news. */
  trial: { progress: Progress; best?: Report | undefined }
  answer: { answer: Answer; sampling: Checkpoint['sampling'] }
  /** The result, ahead of its pattern. */
  minimal: { report: Report }
}

export type RequestName = keyof Requests
export type Message<Name extends RequestName> = Parameters<Requests[Name]>[0]
export type Reply<Name extends RequestName> = ReturnType<Requests[Name]>
export type Notice = { [Name in keyof Notices]: { notice: Name; message: Notices[Name] } }[keyof Notices]
export type Request = { [Name in RequestName]: { name: Name; message: Message<Name> } }[RequestName]
