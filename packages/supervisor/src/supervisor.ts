import { writeSync } from 'node:fs'
import { resolve } from 'node:path'
import { debug } from '@boildown/debug'
import { cacheFor, resolveSetupOptions } from '@boildown/driver'
import { reasons } from '@boildown/protocol'
import { clock, formatDeclined, openDebugLog, visibleLine } from '@boildown/report'
import { History } from './baseline/history.ts'
import { Deadline, type FileContext } from './file-context.ts'
import { KnownCauses } from './known-causes.ts'
import { PLAN } from './plan.ts'
import { isIncluded, type RanFile } from './red-file.ts'
import { ReplicaPool } from './replicas/replica-pool.ts'
import type { LaunchPlan } from './replicas/replica-process.ts'
import { describeFinding, type Texts, textsFor, withFailures, withTitles } from './report-texts.ts'
import { outputDirOf, RunResults } from './run-results.ts'
import type { FileResults } from './store/file-results.ts'
import { recheckStored } from './strategies/recheck-stored.ts'
import { clearAbandonedRuns, RunFolder } from './system/run-folder.ts'
import { beforeEnding } from './system/signals.ts'
import { within } from './system/within.ts'

/** What the supervisor needs from Vitest or Jest. */
export interface Host {
  /** The script that starts the runner as a replica. */
  replicaScript: string
  /** Imports a module of the user's. */
  load(path: string): Promise<unknown>
  /** Prints what belongs to no failure: warnings, the summary, and reports in watch mode. */
  print(text: string): void
  /** The reports go to a terminal and nowhere else. */
  color: boolean
  /** The run does not wait for the reports. */
  isWatching: boolean
  /** The runner prints failures at the end of the run, and not after each file. */
  showsFailuresLast: boolean
  /** The most milliseconds that the runner can wait for one file. */
  longestWait?: number
}

/** The share of `totalTimeLimit` that a search may overrun it by, for its last check. */
const GRACE = 0.1

/** boildown in the user's process, for one run. It takes one file at a time, within `totalTimeLimit`. */
export class Supervisor {
  readonly #host: Host
  readonly #folder = new RunFolder()
  readonly #pool: ReplicaPool
  readonly #ending = new AbortController()
  readonly #histories = new Map<string, History>()
  readonly #knownCauses = new KnownCauses()
  readonly #results = new RunResults()
  /** The reports of counterexamples from earlier runs, which have no error to go with. */
  readonly #reminders: string[] = []
  #queue: Promise<unknown> = Promise.resolve()
  #spent = 0
  #leftOut = 0
  readonly #warnings = new Set<string>()
  #active: FileContext | undefined
  /** The failures that the runner has not shown yet, and never will if it is interrupted, with their reports. */
  readonly #unshown = new Map<RanFile, Texts>()
  #isCancelled = false
  #debugLog: string | undefined

  constructor(host: Host) {
    this.#host = host
    this.#pool = new ReplicaPool(host.replicaScript, this.#folder)
    clearAbandonedRuns()
  }

  /** How many test files the run has. */
  expect(files: number): void {
    this.#knownCauses.filesToCome = files
  }

  /** Prints a line once in a run. */
  warn(line: string): void {
    if (!this.#warnings.has(line)) this.#host.print(line)
    this.#warnings.add(line)
  }

  /** It never rejects. A green file does not wait, nor does watch mode, where the texts are printed later. */
  async explain(file: RanFile): Promise<Texts> {
    const stored = this.#results.storedFor(file)
    if (file.tests.length + stored.counterexamples.length === 0) {
      this.#knownCauses.filesToCome--
      return new Map()
    }
    this.#debugLog = openDebugLog(outputDirOf(file), 'supervisor', true)
    const waitUntil = clock.now() + (this.#host.longestWait ?? Infinity)
    const texts = this.#queue.then(() => this.#explainNow(file, stored, waitUntil))
    if (this.#host.isWatching) {
      this.#queue = texts.then((found) => found.size > 0 && this.#host.print(withTitles(file, found)))
      return new Map()
    }
    this.#unshown.set(file, new Map())
    this.#queue = texts
    return texts
  }

  /** Prints the run's summary once the work in hand is done. Watch mode does not wait for that. */
  async finish(): Promise<void> {
    const finished = this.#queue.then(() => this.#summarise())
    if (!this.#host.isWatching) await finished
  }

  cancel(): void {
    this.#isCancelled = true
    this.#active?.deadline.expire()
    this.#release()
  }

  #release(): void {
    this.#ending.abort()
    this.#pool.killAll()
    this.#folder.remove()
  }

  #summarise(): void {
    this.#release()
    if (this.#isCancelled) return
    const failures = this.#leftOut === 1 ? '1 failure' : `${this.#leftOut} failures`
    const leftOut = `boildown: ${failures} not reduced: the time for this run was used up. Raise totalTimeLimit, or run fewer tests.`
    const paragraphs = [...this.#reminders, ...this.#results.close(this.#host.color)]
    if (this.#leftOut > 0) paragraphs.push(leftOut)
    if (this.#debugLog) paragraphs.push(`boildown: the debug log is in ${visibleLine(this.#debugLog)}`)
    if (paragraphs.length > 0) this.#host.print(`\n${paragraphs.join('\n\n')}\n`)
  }

  async #explainNow(file: RanFile, stored: FileResults, waitUntil: number): Promise<Texts> {
    // Only while waiting: a listener would make a test that loops in this process deaf to Ctrl-C.
    const stopListening = beforeEnding((isInterrupted) => (isInterrupted ? this.#interrupt() : this.cancel()))
    const start = clock.now()
    this.#knownCauses.filesToCome--
    try {
      if (!isIncluded(file)) return new Map()
      this.#active = await this.#contextFor(file, stored, waitUntil)
      if (this.#isCancelled) return new Map()
      const texts = await this.#followPlan(this.#active)
      return this.#isCancelled ? new Map() : texts
    } catch (error) {
      return new Map(file.tests.map(({ id }) => [id, formatDeclined(reasons.fault(error))]))
    } finally {
      await this.#pool.stopIdle(this.#active?.deadline.untilKill() ?? 0)
      this.#spent += clock.now() - start
      this.#active = undefined
      if (!this.#host.showsFailuresLast) this.#unshown.delete(file)
      stopListening()
    }
  }

  async #followPlan(context: FileContext): Promise<Texts> {
    const { file, findings, stored } = context
    for (const strategy of PLAN) await strategy(context)
    for (const { id, name } of file.tests) debug('finding', `${name}: ${describeFinding(findings.get(id))}`)
    this.#leftOut += file.tests.length - findings.size
    const results = [...findings].flatMap(([id, finding]) => stored.note(id, finding) ?? [])
    for (const result of results) this.#results.add(file, result)
    this.#results.unexplained += file.tests.length - results.length
    const texts = textsFor(file, findings, this.#host.color)
    if (this.#unshown.has(file)) this.#unshown.set(file, texts)
    for (const [id, result] of await recheckStored(context)) {
      this.#results.add(file, result)
      const reminder = textsFor(file, [[id, { kind: 'report', report: result.report }]], this.#host.color)
      this.#reminders.push(withTitles(file, reminder).trim())
    }
    return texts
  }

  async #contextFor(file: RanFile, stored: FileResults, waitUntil: number): Promise<FileContext> {
    const { root, options } = file
    const grace = Math.min(options.totalTimeLimit * GRACE, 3000)
    const stopAt = Math.min(clock.now() + options.totalTimeLimit - this.#spent, waitUntil - grace)
    const deadline = new Deadline(stopAt, grace)
    const setup =
      options.setup && (await within(deadline.untilStop, this.#host.load(resolve(root, options.setup))))
    return {
      file,
      findings: new Map(),
      stored,
      knownCauses: this.#knownCauses,
      pool: this.#pool,
      launchPlan: () => launchPlanFor(file, this.#folder.subfolder('cache')),
      history: this.#historyOf(root, options.baseline),
      deadline,
      onProgress: setup && setup !== 'late' ? resolveSetupOptions(setup).onProgress : undefined,
      showsProgress: !this.#host.isWatching,
    }
  }

  #historyOf(root: string, baseline: string | false): History {
    const key = `${root} ${baseline}`
    const history = this.#histories.get(key) ?? new History(root, baseline, this.#folder, this.#ending.signal)
    this.#histories.set(key, history)
    return history
  }

  #interrupt(): void {
    const { file, findings = [], onInterrupt } = this.#active ?? {}
    onInterrupt?.()
    if (file && this.#unshown.has(file)) this.#unshown.set(file, textsFor(file, findings, this.#host.color))
    for (const [each, texts] of this.#unshown) writeSync(process.stderr.fd, withFailures(each, texts))
    this.#unshown.clear()
    this.cancel()
  }
}

function launchPlanFor({ root, options, runner, runnerCache }: RanFile, cache: string): LaunchPlan {
  const grammarCache = typeof options.grammar === 'string' ? cacheFor(root) : []
  return {
    root,
    options: { ...options, setup: options.setup && resolve(root, options.setup) },
    runner: runner(),
    cache,
    writable: [cache, runnerCache ?? [], grammarCache].flat(),
  }
}
