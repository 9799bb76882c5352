/**
 * All that is known here about the private state of Vitest, Jest and node:test. Each part is looked
 * for and skipped when absent, so another runner or version loses a protection, and nothing more.
 */
import assert from 'node:assert'
import { AsyncLocalStorage } from 'node:async_hooks'
import { classOf, field, isObject, textField } from '@boildown/failure'

/** Follows a candidate through its awaits, apart from concurrent tests, and even after it is abandoned. */
const candidates = new AsyncLocalStorage<{ softFailure: boolean }>()

export const insideCandidate = (): boolean => candidates.getStore() !== undefined

const isNodeContext = (value: unknown): boolean =>
  classOf(value) === 'TestContext' && typeof field(value, 'diagnostic') === 'function'

const isVitestContext = (value: unknown): boolean =>
  typeof value === 'function' && isObject(field(value, 'task'))

export const isRunnerContext = (value: unknown): boolean => isNodeContext(value) || isVitestContext(value)

/** The state of the global `expect`. Vitest publishes it under Jest's name too. */
const expectState = (): unknown => field(field(globalThis, Symbol.for('$$jest-matchers-object')), 'state')

/** Failures that Jest notes without throwing, a mismatched snapshot among them. */
export function suppressedErrors(): unknown[] {
  return listIn(expectState(), 'suppressedErrors')
}

function vitestTask(args: unknown[]): unknown {
  const context = args.find(isVitestContext)
  if (context !== undefined) return field(context, 'task')
  const current = field(field(globalThis, '__vitest_worker__'), 'current')
  return field(current, 'type') === 'test' ? current : undefined
}

function jestState(): unknown {
  const key = Object.getOwnPropertySymbols(globalThis).find(
    (each) => each.description === 'JEST_STATE_SYMBOL',
  )
  return key && field(globalThis, key)
}

export function runningTestName(): string | undefined {
  return textField(vitestTask([]) ?? field(jestState(), 'currentlyRunningTest'), 'name')
}

const listeners = new WeakSet<object>()

/**
 * Hands `listener` the error that the running test ends with, before a reporter sees it. A runner does not
 * tell which of several concurrent tests is running, so it listens to them all.
 */
export function onTestError(listener: (error: unknown) => void): void {
  const current = field(field(globalThis, '__vitest_worker__'), 'current')
  for (const task of testsIn(field(current, 'file'), 'tasks')) {
    const hooks = listIn(task, 'onFailed')
    if (field(field(task, 'result'), 'state') !== 'run' || listeners.has(hooks)) continue
    listeners.add(hooks)
    hooks.push(() => listIn(field(task, 'result'), 'errors').forEach(listener))
    Reflect.set(task, 'onFailed', hooks)
  }
  const jest = jestState()
  for (const test of testsIn(field(jest, 'rootDescribeBlock'), 'children')) {
    const errors = listIn(test, 'errors')
    const isRunning = test === field(jest, 'currentlyRunningTest') || field(test, 'concurrent')
    if (!isRunning || listeners.has(errors)) continue
    listeners.add(errors)
    // Each entry is an error, or a pair that starts with one.
    function push(...entries: unknown[]): number {
      for (const entry of entries) listener([entry].flat()[0])
      return Array.prototype.push.apply(errors, entries)
    }
    Reflect.defineProperty(errors, 'push', { value: push, writable: true, configurable: true })
  }
}

function testsIn(suite: unknown, key: string): object[] {
  return listIn(suite, key).flatMap((each) =>
    field(each, 'type') === 'test' ? [each as object] : testsIn(each, key),
  )
}

/** When the running test began and how long it may take, where the runner tells. */
export function testTimeout(args: unknown[]): { startedAt?: number; timeout: number } | undefined {
  const task = vitestTask(args)
  const jest = jestState()
  const jestTest = field(jest, 'currentlyRunningTest')
  const timeout = field(task, 'timeout') ?? field(jestTest, 'timeout') ?? field(jest, 'testTimeout')
  if (typeof timeout !== 'number' || timeout <= 0 || timeout === Infinity) return undefined
  const result = field(task, 'result')
  // Vitest's start is that of the first try.
  const isRerun = Boolean(field(result, 'retryCount') || field(result, 'repeatCount'))
  const startedAt = isRerun ? undefined : (field(result, 'startTime') ?? field(jestTest, 'startedAt'))
  return { timeout, startedAt: typeof startedAt === 'number' ? startedAt : undefined }
}

/** node:test's snapshots can be kept from candidates only through the test's context. */
export function snapshotsAreOutOfReach(args: unknown[]): boolean {
  const flags = [...process.execArgv, process.env.NODE_OPTIONS ?? '']
  return flags.some((flag) => flag.includes('--test-update-snapshots')) && !args.some(isNodeContext)
}

export interface RunnerIsolation {
  /** Runs a candidate so that no snapshot is written, compared or counted. */
  run<T>(candidate: () => T): T
  /** Undoes what the runner noted of the candidate. Says whether that held a soft failure. */
  restore(): boolean
}

export function isolateRunner(args: unknown[]): RunnerIsolation {
  divertSnapshots(field(expectState(), 'snapshotState'))
  args.filter(isNodeContext).forEach(divertNodeContext)
  const store = { softFailure: false }
  divert(suppressedErrors(), 'push', () => {
    const running = candidates.getStore()
    if (running) running.softFailure = true
  })

  const task = vitestTask(args)
  // Among concurrent tests, the worker's current one may be another's.
  const ownTask = field(task, 'concurrent') && !args.some(isVitestContext) ? undefined : task
  const restoreTask = rememberTask(ownTask)
  const restoreCounts = [expectState(), localExpectState(ownTask)].map((state) =>
    remember(state, assertionCounts),
  )
  return {
    run: (candidate) => candidates.run(store, candidate),
    restore(): boolean {
      for (const restore of restoreCounts) restore()
      return restoreTask() || store.softFailure
    },
  }
}

const assertionCounts = [
  'assertionCalls',
  'numPassingAsserts',
  'expectedAssertionsNumber',
  'expectedAssertionsNumberError',
  'expectedAssertionsNumberErrorGen',
  'isExpectingAssertions',
  'isExpectingAssertionsError',
]

/** Reading a context's `expect` creates it, and makes Vitest count on it instead of the global one. */
function localExpectState(task: unknown): unknown {
  const context = field(task, 'context')
  const getState = field(context, '_local') ? field(field(context, 'expect'), 'getState') : undefined
  return typeof getState === 'function' ? getState() : undefined
}

/** The function it returns puts the task back, and says whether `expect.soft` had failed it. */
function rememberTask(task: unknown): () => boolean {
  const result = field(task, 'result')
  const restoreResult = remember(result, ['state', 'errors', 'pending', 'note'])
  const errorCount = listIn(result, 'errors').length
  const unawaited = new Set(listIn(task, 'promises'))
  return () => {
    const softFailures = listIn(result, 'errors').splice(errorCount)
    if (softFailures.length > 0 || field(result, 'pending')) restoreResult()
    const promises = listIn(task, 'promises')
    for (const promise of promises.splice(0)) {
      if (unawaited.has(promise)) promises.push(promise)
      else Promise.resolve(promise).catch(ignore)
    }
    return softFailures.length > 0
  }
}

/** A candidate passes every snapshot, since the snapshot belongs to the original input. */
function divertSnapshots(snapshotState: unknown): void {
  const passed = { pass: true, actual: '', expected: '', key: '', count: 0 }
  divert(snapshotState, 'match', () => passed)
  divert(snapshotState, 'processDomainSnapshot', () => passed)
  divert(snapshotState, 'probeExpectedSnapshot', () => ({ ...passed, markAsChecked: ignore }))
  divert(snapshotState, 'fail', () => '')
}

function divertNodeContext(context: unknown): void {
  for (const name of ['plan', 'skip', 'todo', 'diagnostic']) divert(context, name, ignore)
  // A subtest would be reported as a test of its own.
  divert(context, 'test', () => Promise.resolve())
  // The context's assertions count towards `plan`; the module's do not.
  const assertions = field(context, 'assert')
  for (const name of Object.keys(Object(assertions))) {
    const uncounted = /snapshot/i.test(name) ? ignore : field(assert, name)
    if (typeof uncounted === 'function') divert(assertions, name, uncounted as Method)
  }
}

type Method = (...args: unknown[]) => unknown

const diversions = new WeakSet<object>()

/** Sends candidates' calls of a method elsewhere. Every other caller gets the method as it was. */
function divert(target: unknown, name: string, replacement: Method): void {
  const method = field(target, name)
  if (!isObject(target) || typeof method !== 'function' || diversions.has(method)) return
  function diversion(this: unknown, ...args: unknown[]): unknown {
    return Reflect.apply(insideCandidate() ? replacement : (method as Method), this, args)
  }
  diversions.add(diversion)
  Reflect.defineProperty(target, name, { value: diversion, writable: true, configurable: true })
}

function remember(target: unknown, keys: string[]): () => void {
  const saved = keys.map((key) => field(target, key))
  return () => {
    for (const [index, key] of keys.entries()) {
      if (isObject(target) && field(target, key) !== saved[index]) Reflect.set(target, key, saved[index])
    }
  }
}

function listIn(owner: unknown, key: string): unknown[] {
  const list = field(owner, key)
  return Array.isArray(list) ? list : []
}

function ignore(): void {}
