import { writeSync } from 'node:fs'
import { resolve } from 'node:path'
import { debug } from '@boildown/debug'
import { cacheFor, resolveSetupOptions } from '@boildown/driver'
import { reasons } from '@boildown/protocol'
import {
  type Attachment,
  attachmentsOf,
  clock,
  formatDeclined,
  openDebugLog,
  type Report,
  type Style,
  visibleLine,
} from '@boildown/report'
import { History } from './baseline/history.ts'
import { Deadline, type FileContext } from './file-context.ts'
import { KnownCauses } from './known-causes.ts'
import { PLAN } from './plan.ts'
import { type EarlierFile, isIncluded, type RanFile } from './red-file.ts'
import { ReplicaPool } from './replicas/replica-pool.ts'
import type { LaunchPlan } from './replicas/replica-process.ts'
import {
  describeFinding,
  type Texts,
  textsFor,
  whyNoResult,
  withFailures,
  withTitles,
} from './report-texts.ts'
import { outputDirOf, RunResults } from './run-results.ts'
import type { FileResults } from './store/file-results.ts'
import { fileNameOf } from './store/store.ts'
import type { StoredResult } from './store/stored-result.ts'
import { recheckStored } from './strategies/recheck-stored.ts'
import { clearAbandonedRuns, RunFolder } from './system/run-folder.ts'
import { beforeEnding } from './system/signals.ts'
import { within } from './system/within.ts'
import type { Watch } from './watch.ts'

/** What the supervisor needs from Vitest or Jest. */
export interface Host {
  /** The script that starts the runner as a replica. */
  replicaScript: string
  /** Imports a module of the user's. */
  load(path: string): Promise<unknown>
  /** Prints what belongs to no failure: warnings, the summary, and reports in watch mode. */
  print(text: string): void
  /** It has colour only if the reports go to a terminal and nowhere else. */
  style: Style
  /** Adds to a red test what the runner's UI can show. `text` is its report. */
  attach?(id: string, text: string, attachments: Attachment[]): Promise<void>
  /** In watch mode, where the run does not wait for the reports. */
  watch: Watch | undefined
  /** The runner prints failures at the end of the run, and not after each file. */
  showsFailuresLast: boolean
  /** The most milliseconds that the runner can wait for one file. */
  longestWait?: number
}

/** The share of `totalTimeLimit` that a search may overrun it by, for its last check. */
const GRACE = 0.1

const CLOSING_MS = 2000
/** In watch mode, the runner prints its own summary after its reporters have been told that the run has ended. */
const RUNNERS_SUMMARY_MS = 100

/** boildown in the user's process, for one run. It takes one file at a time, within `totalTimeLimit`. */
export class Supervisor {
  readonly #host: Host
  readonly #folder = new RunFolder()
  readonly #pool: ReplicaPool
  readonly #ending = new AbortController()
  readonly #histories = new Map<string, History>()
  readonly #knownCauses = new KnownCauses()
  readonly #results: RunResults
  /** The reports of counterexamples from earlier runs, which have no error to go with. */
  readonly #reminders: string[] = []
  readonly #endedFiles: EarlierFile[] = []
  #queue: Promise<unknown> = Promise.resolve()
  #spent = 0
  /** How many failures were not looked at, by the reason. */
  readonly #leftOut = new Map<string, number>()
  readonly #warnings = new Set<string>()
  #active: FileContext | undefined
  /** The failures that the runner has not shown yet, and never will if it is interrupted, with their reports. */
  readonly #unshown = new Map<RanFile, Texts>()
  #isCancelled = false
  #debugLog: string | undefined

  constructor(host: Host) {
    this.#host = host
    this.#pool = new ReplicaPool(host.replicaScript, this.#folder, host.watch?.spares)
    this.#results = new RunResults(host.watch?.redTests)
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
    const { testFile, project, ran, order, startedAt, milliseconds } = file
    // Other files are run again only under the guard.
    if (file.sharesProcess && file.options.sideEffects === 'block' && isIncluded(file))
      this.#endedFiles.push({ testFile, project, ran, order, startedAt, milliseconds })
    if (file.tests.length + stored.counterexamples.length === 0) {
      this.#knownCauses.filesToCome--
      return new Map()
    }
    this.#debugLog = openDebugLog(outputDirOf(file), 'supervisor', true)
    const waitUntil = clock.now() + (this.#host.longestWait ?? Infinity)
    const texts = this.#queue.then(() => this.#explainNow(file, stored, waitUntil))
    if (this.#host.watch) {
      this.#queue = texts.then((found) => found.size > 0 && this.#host.print(withTitles(file, found)))
      return new Map()
    }
    this.#unshown.set(file, new Map())
    this.#queue = texts
    return texts
  }

  /** Prints the run's summary once the work in hand is done. Watch mode does not wait for that. */
  async finish(): Promise<void> {
    const finished = this.#queue.then(async () => {
      if (!this.#host.watch) await this.#pool.stopIdle(CLOSING_MS, false)
      else await new Promise((resolve) => clock.setTimeout(resolve, RUNNERS_SUMMARY_MS).unref())
      this.#summarise()
    })
    if (!this.#host.watch) await finished
  }

  cancel(): void {
    this.#isCancelled = true
    this.#active?.deadline.expire()
    this.#release()
  }

  readonly #release = (): void => {
    process.off('exit', this.#release)
    this.#ending.abort()
    this.#pool.killAll()
    this.#folder.remove()
  }

  #summarise(): void {
    this.#release()
    if (this.#isCancelled) return
    const { lastUse } = this.#pool
    if (lastUse) this.#host.watch?.spares.start(this.#host.replicaScript, lastUse.testFile, lastUse.plans)
    const paragraphs = [...this.#reminders, ...this.#results.close(this.#host.style)]
    for (const [reason, count] of this.#leftOut)
      paragraphs.push(`boildown: ${count === 1 ? '1 failure' : `${count} failures`} not reduced: ${reason}`)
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
      const keepsSome = this.#knownCauses.filesToCome > 0
      await this.#pool.stopIdle(this.#active?.deadline.untilKill() ?? 0, keepsSome)
      // The runner may exit before its last file, as under `--bail`.
      if (keepsSome) process.off('exit', this.#release).prependListener('exit', this.#release)
      this.#spent += clock.now() - start
      this.#active = undefined
      if (!this.#host.showsFailuresLast) this.#unshown.delete(file)
      stopListening()
    }
  }

  async #followPlan(context: FileContext): Promise<Texts> {
    const { file, findings, stored } = context
    for (const strategy of PLAN) await strategy(context)
    const results = new Map<string, StoredResult>()
    const unreduced = new Map<string, string>()
    for (const { id, name } of file.tests) {
      const finding = findings.get(id)
      debug('finding', `${name}: ${describeFinding(finding)}`)
      const result = finding && stored.note(id, finding)
      if (result) results.set(id, result)
      else unreduced.set(id, this.#isCancelled ? reasons.CANCELLED : whyNoResult(finding))
      const reason = finding ? finding.kind === 'no input' && finding.reason : reasons.TIME_USED_UP
      if (reason === reasons.TIME_USED_UP || reason === reasons.NOTHING_SO_FAR)
        this.#leftOut.set(reason, (this.#leftOut.get(reason) ?? 0) + 1)
    }
    for (const [id, outcome] of [...results, ...stored.noteUnreduced(unreduced)])
      this.#results.add(file, id, outcome)
    stored.noteWithoutInput(findings)
    const texts = textsFor(file, findings, this.#host.style, context.shown)
    if (this.#unshown.has(file)) this.#unshown.set(file, texts)
    await this.#attach(context, results)
    for (const [id, result] of await recheckStored(context)) {
      this.#results.add(file, fileNameOf(result), result)
      const reminder = textsFor(file, [[id, { kind: 'report', report: result.report }]], this.#host.style)
      this.#reminders.push(withTitles(file, reminder).trim())
    }
    return texts
  }

  async #attach({ file, findings }: FileContext, results: Map<string, StoredResult>): Promise<void> {
    const { attach } = this.#host
    if (!attach || this.#isCancelled) return
    for (const [id, text] of textsFor(file, findings, { color: false })) {
      const result = results.get(id)
      await attach(id, text, result ? attachmentsOf(result) : [])
    }
  }

  async #contextFor(file: RanFile, stored: FileResults, waitUntil: number): Promise<FileContext> {
    const { root, options } = file
    const grace = Math.min(options.totalTimeLimit * GRACE, 3000)
    const stopAt = Math.min(clock.now() + options.totalTimeLimit - this.#spent, waitUntil - grace)
    const deadline = new Deadline(stopAt, grace)
    const setup =
      options.setup && (await within(deadline.untilStop, this.#host.load(resolve(root, options.setup))))
    const { watch, style, print } = this.#host
    const shown: FileContext['shown'] = new Map()
    const findings: FileContext['findings'] = new Map()
    function show(id: string, report: Report): void {
      const texts = textsFor(file, [[id, { kind: 'report', report }]], style, shown)
      shown.set(id, report)
      if (texts.size > 0) print(withTitles(file, texts))
    }
    return {
      file,
      shown,
      onMinimal(id, report) {
        if (watch && options.generalize && !shown.has(id) && !deadline.isReached) show(id, report)
      },
      beforeLongWait() {
        for (const [id, finding] of watch ? findings : [])
          if (finding.kind === 'report') show(id, finding.report)
      },
      findings,
      revisions: new Map(),
      loaded: new Set(),
      earlierFiles: this.#endedFiles.filter(
        (each) =>
          each.project === file.project &&
          each.testFile !== file.testFile &&
          each.startedAt <= file.startedAt,
      ),
      stored,
      knownCauses: this.#knownCauses,
      pool: this.#pool,
      launchPlan: () => launchPlanFor(file, (watch?.spares.folder ?? this.#folder).subfolder('cache')),
      history: this.#historyOf(root, options.baseline),
      deadline,
      onProgress: setup && setup !== 'late' ? resolveSetupOptions(setup).onProgress : undefined,
      showsProgress: !watch,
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
    if (file && this.#unshown.has(file)) this.#unshown.set(file, textsFor(file, findings, this.#host.style))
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
