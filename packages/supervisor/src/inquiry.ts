import type { SetupOptions } from '@boildown/api'
import type { Finding, Memo, Request, Start } from '@boildown/protocol'
import { clock, type LiveProgress, type Report, startProgress } from '@boildown/report'
import { Baseline } from './baseline/baseline.ts'
import type { History } from './baseline/history.ts'
import type { Experience } from './experience.ts'
import { likeliestBlocked, whyNotReached } from './failed-start.ts'
import type { Fleet } from './fleet.ts'
import type { FailedTest } from './red-file.ts'
import type { Assignment, ReplicaProcess } from './replica-process.ts'
import { SearchRecord } from './search-record.ts'

const SLOWEST_START_MS = 10_000

export interface Means {
  fleet: Fleet
  history: History
  experience: Experience
  memosOf(test: string): Memo[]
  /** Searches stop at `stopAt`. What has not finished by `killAt` is lost. */
  deadline: { stopAt: number; killAt: number }
  onProgress: SetupOptions['onProgress']
  showsProgress: boolean
}

export function shareLeft({ stopAt }: Means['deadline'], { totalTimeLimit }: Assignment['options']): number {
  return (stopAt - clock.now()) / totalTimeLimit
}

/** Takes the red tests of one file through a replica, and through another whenever one is lost. */
export class Inquiry {
  /** A test has no finding when the time ran out before it. */
  readonly findings = new Map<string, Finding>()
  readonly #assignment: Assignment
  readonly #means: Means
  readonly #tests: FailedTest[]
  readonly #records = new Map<string, SearchRecord>()
  /** Those that left their time to failures which look new. */
  readonly #passedOver = new Set<FailedTest>()
  #current: { test: FailedTest; record: SearchRecord } | undefined

  constructor(assignment: Assignment, tests: FailedTest[], means: Means) {
    this.#assignment = assignment
    this.#tests = tests
    this.#means = means
  }

  async run(): Promise<void> {
    const { fleet, history, showsProgress } = this.#means
    const baseline = new Baseline(history, fleet, { ...this.#assignment, tests: this.#tests })
    const progress = showsProgress ? startProgress() : undefined
    try {
      while (this.#open.length > 0 && !this.#isOutOfTime) {
        const replica = fleet.start({ ...this.#assignment, tests: this.#open })
        const [openAtStart, startedAt] = [this.#open.length, clock.now()]
        const isLost = await this.#follow(replica, baseline, progress).finally(() => {
          this.#current?.record.pause()
          return fleet.stop(replica, this.#timeLeft())
        })
        if (isLost) this.#lose(replica, this.#open.length < openAtStart, clock.now() - startedAt)
      }
    } finally {
      progress?.stop()
      await baseline.stop(this.#timeLeft())
    }
  }

  /** Settles the test in hand with the best that its search has found. */
  cutShort(stoppedBy: Report['stoppedBy']): void {
    const report = this.#current?.record.bestSoFar(stoppedBy)
    if (report) this.#settle({ kind: 'report', report })
  }

  get #open(): FailedTest[] {
    return this.#tests.filter((test) => !this.findings.has(test.id) && !this.#passedOver.has(test))
  }

  get #isOutOfTime(): boolean {
    return clock.now() >= this.#means.deadline.stopAt
  }

  readonly #timeLeft = (): number => this.#means.deadline.killAt - clock.now()

  /** True if the replica hung or died before its work was done. */
  async #follow(
    replica: ReplicaProcess,
    baseline: Baseline,
    progress: LiveProgress | undefined,
  ): Promise<boolean> {
    while (this.#current || (this.#open.length > 0 && !this.#isOutOfTime)) {
      const request = await replica.next(
        Math.min(this.#current?.record.longestSilence ?? Infinity, this.#timeLeft()),
      )
      if (typeof request === 'string') return true
      if (request.name === 'done' && request.message.finding.kind === 'unrepeated') {
        request.message.finding.blocked = likeliestBlocked(replica)
      }
      replica.reply(await this.#answer(request, baseline, progress))
    }
    return false
  }

  async #answer(
    { name, message }: Request,
    baseline: Baseline,
    progress: LiveProgress | undefined,
  ): Promise<unknown> {
    if (name === 'begin') return this.#begin(message.test)
    const record = this.#current?.record
    if (!record) return undefined
    switch (name) {
      case 'search':
        return record.resume(message)
      case 'trial':
        progress?.update({ name: record.name, ...message.progress })
        this.#means.onProgress?.(message.progress)
        return record.allow(message, this.#isOutOfTime)
      case 'forget':
        return record.forget()
      case 'answer':
        return record.note(message.answer)
      case 'askOld':
        return baseline.ask(message, { left: this.#timeLeft, run: record.patience })
      case 'done': {
        const { finding } = message
        return this.#settle(
          finding.kind === 'report' ? { ...finding, report: record.complete(finding.report) } : finding,
        )
      }
      default:
        return undefined
    }
  }

  #begin(id: string): Start | undefined {
    const test = this.#open.find((each) => each.id === id)
    if (!test) return undefined
    const { experience, memosOf, deadline } = this.#means
    const { options } = this.#assignment
    if (!this.#records.has(id) && experience.yields(test, this.#open, shareLeft(deadline, options))) {
      this.#passedOver.add(test)
      return undefined
    }
    const record =
      this.#records.get(id) ??
      new SearchRecord(options, test.milliseconds, { memos: memosOf(id), known: experience.known })
    this.#records.set(id, record)
    this.#current = { test, record }
    return record.start
  }

  /** The replica hung or died. Whatever it was doing is not tried again. */
  #lose(replica: ReplicaProcess, madeHeadway: boolean, milliseconds: number): void {
    const record = this.#current?.record
    // A client that retries a blocked connection never lets the tests start.
    const isStuck = milliseconds > SLOWEST_START_MS && likeliestBlocked(replica) !== undefined
    if (!record) {
      if (!madeHeadway && (isStuck || !this.#isOutOfTime)) this.#declineOpen(whyNotReached(replica))
    } else if (this.#isOutOfTime) this.cutShort('totalTimeLimit')
    else if (record.isRunning) record.note('unresolved')
    else this.#settle({ kind: 'declined', reason: record.reasonForLoss })
    this.#current = undefined
  }

  #settle(finding: Finding): void {
    if (!this.#current) return
    this.findings.set(this.#current.test.id, finding)
    this.#means.experience.learn(this.#current.test, finding)
    this.#current = undefined
  }

  #declineOpen(reason: string): void {
    for (const { id } of this.#open) this.findings.set(id, { kind: 'declined', reason })
  }
}
