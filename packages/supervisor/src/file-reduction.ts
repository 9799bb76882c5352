import { debug } from '@boildown/debug'
import type { Assignment, Finding, Notice, Request, Start } from '@boildown/protocol'
import { clock, type LiveProgress, type Report, startProgress } from '@boildown/report'
import { Baseline } from './baseline/baseline.ts'
import { type FileContext, shareLeft } from './file-context.ts'
import { passOverHopeless } from './pass-over.ts'
import { type FailedTest, taskFor } from './red-file.ts'
import { likeliestBlocked, whyNotReached } from './replicas/failed-start.ts'
import type { ReplicaProcess } from './replicas/replica-process.ts'
import { SearchRecord } from './search-record.ts'

const SLOWEST_START_MS = 10_000

/** Reduces these tests of one file, and puts what it finds into the context. */
export async function reduceInReplica(
  context: FileContext,
  tests: FailedTest[],
  earlierTests: string[] = [],
): Promise<void> {
  for (const { id } of tests) context.findings.delete(id)
  if (tests.length > 0 && !context.deadline.isReached)
    await new FileReduction(context, tests, earlierTests).run()
}

/** Takes the tests through a replica, and through another whenever one is lost. */
class FileReduction {
  readonly #context: FileContext
  readonly #task: Assignment
  readonly #tests: FailedTest[]
  readonly #records = new Map<string, SearchRecord>()
  /** Those that left their time to failures which look new. */
  readonly #deferred = new Set<FailedTest>()
  #current: { test: FailedTest; record: SearchRecord } | undefined

  constructor(context: FileContext, tests: FailedTest[], earlierTests: string[]) {
    this.#context = context
    this.#tests = tests
    this.#task = { ...taskFor(context.file), role: 'reduce', tests, earlierTests }
    context.onInterrupt = () => this.#cutShort('signal')
  }

  async run(): Promise<void> {
    const { pool, history, showsProgress, deadline, launchPlan } = this.#context
    const plan = launchPlan()
    const baseline = history && new Baseline(history, pool, plan, { ...this.#task, role: 'baseline' })
    const progress = showsProgress ? startProgress() : undefined
    try {
      while (this.#open.length > 0 && !this.#isOutOfTime) {
        const replica = pool.assign(plan, { ...this.#task, tests: this.#open })
        const [openAtStart, startedAt] = [this.#open.length, clock.now()]
        const isLost = await this.#follow(replica, baseline, progress).finally(() => {
          this.#current?.record.pause()
          for (const file of replica.loadedFiles()) this.#context.loaded.add(file)
          return pool.release(replica, deadline.untilKill())
        })
        const deservesRestart = this.#open.length < openAtStart || replica.isReused
        if (isLost) this.#lose(replica, deservesRestart, clock.now() - startedAt)
      }
    } finally {
      progress?.stop()
      for (const [id, revision] of baseline?.revisions ?? []) this.#context.revisions.set(id, revision)
      await baseline?.release(deadline.untilKill())
    }
  }

  /** Settles the test in hand with the best that its search has found. */
  #cutShort(stoppedBy: Report['stoppedBy']): void {
    const report = this.#current?.record.bestSoFar(stoppedBy)
    if (report) this.#settle({ kind: 'report', report })
  }

  get #open(): FailedTest[] {
    return this.#tests.filter((test) => !this.#context.findings.has(test.id) && !this.#deferred.has(test))
  }

  get #isOutOfTime(): boolean {
    return this.#context.deadline.isReached
  }

  /** True if the replica hung or died before its work was done. */
  async #follow(
    replica: ReplicaProcess,
    baseline: Baseline | undefined,
    progress: LiveProgress | undefined,
  ): Promise<boolean> {
    while (this.#current || (this.#open.length > 0 && !this.#isOutOfTime)) {
      const request = await replica.next(
        Math.min(this.#current?.record.longestSilence ?? Infinity, this.#context.deadline.untilKill()),
      )
      if (typeof request === 'string') return true
      if ('notice' in request) {
        this.#hear(request, progress)
        continue
      }
      if (request.name === 'done' && request.message.finding.kind === 'unrepeated') {
        request.message.finding.blocked = likeliestBlocked(replica)
      }
      replica.reply(await this.#answer(request, replica, baseline))
    }
    return false
  }

  #hear(notice: Notice, progress: LiveProgress | undefined): void {
    if (!this.#current) return
    const { test, record } = this.#current
    record.hear(notice)
    if (notice.notice === 'minimal') this.#context.onMinimal(test.id, notice.message.report)
    if (notice.notice !== 'trial') return
    progress?.update({ name: record.name, ...notice.message.progress })
    this.#context.onProgress?.(notice.message.progress)
  }

  async #answer(
    { name, message }: Request,
    replica: ReplicaProcess,
    baseline: Baseline | undefined,
  ): Promise<unknown> {
    if (name === 'begin') return this.#begin(message.test)
    const record = this.#current?.record
    if (!record) return undefined
    switch (name) {
      case 'runOnBaseline':
        return (
          baseline?.run(message, { left: this.#context.deadline.untilKill, run: record.timeoutMs }, () =>
            replica.loadedFiles(),
          ) ?? {
            unavailable: 'none was looked for.',
          }
        )
      case 'done':
        return this.#settle(message.finding)
      default:
        return undefined
    }
  }

  #begin(id: string): Start | undefined {
    const test = this.#open.find((each) => each.id === id)
    if (!test) return undefined
    const { knownCauses, stored, deadline } = this.#context
    if (!this.#records.has(id) && knownCauses.shouldDefer(test, this.#open, shareLeft(this.#context))) {
      this.#deferred.add(test)
      return undefined
    }
    const record =
      this.#records.get(id) ??
      new SearchRecord(test.milliseconds, {
        verdictLogs: stored.verdictLogsOf(id),
        known: knownCauses.knownFor(test),
      })
    this.#records.set(id, record)
    this.#current = { test, record }
    debug('test', test.name)
    return { ...record.start, timeLeft: deadline.untilStop }
  }

  /** The replica hung or died. Whatever it was doing is not tried again. */
  #lose(replica: ReplicaProcess, deservesRestart: boolean, milliseconds: number): void {
    const record = this.#current?.record
    debug('replica', `lost ${record?.isRunning ? 'in a run' : 'outside a run'}: ${replica.lastError}`)
    // A client that retries a blocked connection never lets the tests start.
    const isStuck = milliseconds > SLOWEST_START_MS && likeliestBlocked(replica) !== undefined
    if (!record) {
      if (!deservesRestart && (isStuck || !this.#isOutOfTime)) this.#declineOpen(whyNotReached(replica))
    } else if (this.#isOutOfTime) this.#cutShort('totalTimeLimit')
    else if (record.isRunning) record.loseTrial()
    else this.#settle({ kind: 'declined', reason: record.reasonForLoss(replica.lastError) })
    this.#current = undefined
  }

  #settle(finding: Finding): void {
    if (!this.#current) return
    this.#context.findings.set(this.#current.test.id, finding)
    this.#context.knownCauses.learn(this.#current.test, finding, shareLeft(this.#context))
    this.#current = undefined
    passOverHopeless(this.#context)
  }

  #declineOpen(reason: string): void {
    for (const { id } of this.#open) this.#context.findings.set(id, { kind: 'declined', reason })
  }
}
