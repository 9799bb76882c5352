import type { Edits, RunRecord, Site, Substitution } from '@boildown/analysis'
import {
  type Call,
  CandidateListener,
  NO_EDITS,
  type RunPlan,
  Runtime,
  saysTimedOut,
  type Thrown,
  type Trace,
  Tracer,
} from '@boildown/analysis'
import { debug, debugError } from '@boildown/debug'
import { describeError, isAssertionError } from '@boildown/failure'
import type { Guard } from '@boildown/guard'
import { clock } from '@boildown/report'
import type { RunnerPort, RunResult, RunTest } from '../runner-port.ts'
import { type Captured, capture, outcomeOf } from './capture.ts'
import { LeakTracker } from './leak-tracker.ts'
import { PassThroughListener } from './pass-through.ts'
import { withLastException } from './server-errors.ts'
import { SuiteHooks } from './suite-hooks.ts'
import { declareTable } from './table-tests.ts'
import { WaitTimer } from './wait-timer.ts'

export interface TracedRun {
  trace: Trace
  /** The parts of the test that it came to. */
  reached: Set<Site>
  errors: unknown[]
  blocked: string[]
}

export type PlainRun = RunResult & Pick<RunRecord, 'blocked' | 'leaked' | 'milliseconds'>

const NOTHING_REPLACED = { replacementsFor: async () => ({ injections: [], beforeTest: [] }) }

/** Runs the tests of one file, traced, with a candidate, or as they are. */
export class TestExecutor {
  /** How often the test in hand has been run. */
  runs = 0
  /** It has been seen both to fail and to pass. */
  isUnsteady = false
  /** The time that each wait of a candidate's run gets, in place of its own. */
  waitMs: number | undefined
  readonly #port: RunnerPort
  readonly #guard: Guard | undefined
  readonly #tracer: Tracer
  readonly #runtime: Runtime
  readonly #suiteHooks: SuiteHooks
  #claimsAtStart = 0

  constructor(port: RunnerPort, guard: Guard | undefined) {
    this.#port = port
    this.#guard = guard
    this.#tracer = new Tracer(port.takeSoftError)
    this.#runtime = new Runtime(port.realm, this.#tracer)
    this.#runtime.takeOver = (invocation) => declareTable(invocation, port.realm)
    this.#suiteHooks = new SuiteHooks(this.#runtime.suiteHooks)
  }

  /** Every run from now on is of the test with these edits. */
  edit(edits: Edits): void {
    this.#runtime.edits = edits
  }

  /** Whether the old code can run at the same time: no run of the test in hand has made a file or listened on a port. */
  get mayOverlap(): boolean {
    return this.#guard !== undefined && this.#claims === this.#claimsAtStart
  }

  /** Starts the work on a test. */
  begin(): void {
    ;[this.runs, this.waitMs, this.#claimsAtStart] = [0, undefined, this.#claims]
    this.isUnsteady = false
  }

  /** Takes back the edits, and leaves the suite as its hooks made it for the original. */
  async reset(): Promise<void> {
    const { suiteHooks } = this.#runtime.edits
    this.edit(NO_EDITS)
    if (suiteHooks)
      await this.#suiteHooks.run(suiteHooks).catch((error) => debugError('resetting a suite', error))
  }

  async trace(runTest: RunTest, codeUnderTest: string[]): Promise<TracedRun> {
    const reached = new Set<Site>()
    const leaks = new LeakTracker(() => this.#tracer.isInCall)
    const { errors } = await this.#run(runTest, () => {
      this.#runtime.reached = reached
      this.#tracer.startRun(codeUnderTest, (call) => leaks.watch(call))
    })
    await leaks.cleanUp()
    this.#runtime.reached = new Set()
    return { trace: this.#tracer.endRun(), reached, errors, blocked: this.#takeBlocked() }
  }

  async runCandidate(
    runTest: RunTest,
    plan: RunPlan,
    substitution: Pick<Substitution, 'replacementsFor'> = NOTHING_REPLACED,
    values: unknown[] = [],
  ): Promise<RunRecord> {
    const start = clock.now()
    const replacements = await substitution
      .replacementsFor(values)
      .catch((error) => debugError('running code from before the test again', error))
    if (!replacements)
      return {
        line: 'not reached',
        error: undefined,
        blocked: this.#takeBlocked(),
        leaked: false,
        milliseconds: 0,
      }
    const captures = new Map<Call, Captured>()
    const { mocks, realm } = this.#port
    // Under fake timers a wait costs nothing.
    const waits = new WaitTimer(
      this.waitMs,
      ({ site }) => plan.waits.includes(site.id) && !mocks.usesFakeTimers(),
    )
    const leaks = new LeakTracker(() => listener.calls.current !== undefined)
    const listener: CandidateListener = new CandidateListener(
      plan,
      replacements,
      this.#port.takeSoftError,
      (call, isTarget) => {
        leaks.watch(call)
        const timed = waits.watch(call)
        if (isTarget) captures.set(call, capture(call, plan, realm))
        return () => [timed?.(), captures.get(call)?.afterwards?.()]
      },
    )
    const run = (): Promise<RunResult> =>
      this.#run(runTest, () => {
        this.#runtime.listener = listener
      })
    const [{ errors, skipped }, serverError] = plan.hasServerError
      ? await withLastException(run)
      : [await run()]
    this.#runtime.listener = this.#tracer
    const leaked = await leaks.cleanUp()
    const blocked = this.#takeBlocked()
    const facts = {
      blocked,
      leaked,
      milliseconds: clock.now() - start,
      errorList: listener.errorList,
      serverError,
      waitedMs: waits.longestMs,
    }
    const timedOut = errors.some((error) => saysTimedOut(describeError(error)))
    if (skipped || timedOut || blocked.length > 0 || !listener.usedCandidate) {
      debug('unresolved', () =>
        JSON.stringify({ skipped, timedOut, blocked, usedCandidate: listener.usedCandidate }),
      )
      return { ...facts, line: 'not reached', error: undefined }
    }

    const [reported] = errors
    const escaped = errors.length > 0 ? listener.calls.escaped(reported) : undefined
    const arrival =
      listener.arrivals.findLast(({ thrown }) => thrown && !plan.target?.site) ?? listener.arrivals.at(-1)
    const line = errors.length === 0 ? 'passed' : lineOf(plan, arrival, listener, escaped)
    const error = arrival?.thrown ? arrival.thrown.error : reported
    debug('run', () => `the line: ${line}${errors.length > 0 ? `, ${describeError(error)}` : ''}`)
    const captured = arrival && captures.get(arrival)
    const outcome = outcomeOf(arrival, captured, listener.calls.thrown, line === 'passed' ? [] : errors)
    const { assertion, compared, page, answer } = captured ?? {}
    return { ...facts, assertion, compared, page, answer, line, outcome, error, escaped: escaped?.error }
  }

  /** Neither traces the test nor changes it. */
  async runPlain(runTest: RunTest): Promise<PlainRun> {
    const start = clock.now()
    const listener = new PassThroughListener()
    const result = await this.#run(runTest, () => {
      this.#runtime.listener = listener
    })
    this.#runtime.listener = this.#tracer
    const leaked = await listener.leaks.cleanUp()
    return { ...result, leaked, blocked: this.#takeBlocked(), milliseconds: clock.now() - start }
  }

  /** A test that fails early never gets to put the real timers back. */
  async #run(runTest: RunTest, onStart: () => void): Promise<RunResult> {
    const { mocks } = this.#port
    let hadFakeTimers = false
    let timeAtStart: number | undefined
    this.runs++
    this.#runtime.takeOver = undefined
    const errorsOfHooks: unknown[] = []
    const result = await runTest(async () => {
      const { suiteHooks } = this.#runtime.edits
      hadFakeTimers = mocks.usesFakeTimers()
      timeAtStart = mocks.fakeTime()
      onStart()
      if (suiteHooks) await this.#suiteHooks.run(suiteHooks).catch((error) => errorsOfHooks.push(error))
    })
    const isTimeFake = mocks.fakeTime() !== undefined
    if (mocks.usesFakeTimers()) mocks.clearTimers()
    if (!hadFakeTimers) mocks.useRealTimers()
    // Both also take back a date that a `beforeAll` has set.
    if (isTimeFake && timeAtStart !== undefined) mocks.setFakeTime(timeAtStart)
    mocks.clearAll()
    return errorsOfHooks.length > 0 ? { errors: errorsOfHooks, skipped: true } : result
  }

  get #claims(): number {
    const { files = 0, ports = 0 } = this.#guard?.claims ?? {}
    return files + ports
  }

  #takeBlocked(): string[] {
    return this.#guard?.takeBlocked() ?? []
  }
}

function lineOf(
  plan: RunPlan,
  arrival: Call | undefined,
  { wentFurther }: CandidateListener,
  escaped: Thrown | undefined,
): RunRecord['line'] {
  // The red run stopped at the failing line, so an assertion that it never saw comes after it.
  const failedLater = escaped && !plan.seen.includes(escaped.call.path.id)
  if (!plan.target)
    return wentFurther || (failedLater && isAssertionError(escaped.error)) ? 'passed' : 'failed'
  if (arrival?.thrown) return 'failed'
  return arrival && (failedLater || !escaped || plan.target.visit !== undefined) ? 'passed' : 'not reached'
}
