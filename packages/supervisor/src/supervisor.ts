import { writeSync } from 'node:fs'
import { relative, resolve } from 'node:path'
import { cacheFor, resolveSetupOptions } from '@boildown/api'
import { type Finding, reasons } from '@boildown/protocol'
import { clock, formatDeclined, formatReport, saveOutput, visibleLine } from '@boildown/report'
import { History } from './baseline/history.ts'
import { Experience } from './experience.ts'
import { Fleet } from './fleet.ts'
import { Harvest, outputDirOf } from './harvest.ts'
import { Inquiry, type Means, shareLeft } from './inquiry.ts'
import { type FailedTest, isIncluded, type RanFile, triage } from './red-file.ts'
import { clearAbandonedRuns, RunFolder } from './run-folder.ts'
import { beforeEnding } from './signals.ts'
import type { FileMemory } from './store/file-memory.ts'
import { within } from './within.ts'

/** What the supervisor needs from Vitest or Jest. */
export interface Host {
  /** The script that starts the runner as a replica. */
  replicaScript: string
  /** Imports a module of the user's. */
  load(path: string): Promise<unknown>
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
  readonly #fleet: Fleet
  readonly #ending = new AbortController()
  readonly #histories = new Map<string, History>()
  readonly #experience = new Experience()
  readonly #harvest = new Harvest()
  /** The reports of counterexamples from earlier runs, which have no error to go with. */
  readonly #reminders: string[] = []
  #queue: Promise<unknown> = Promise.resolve()
  #spent = 0
  #leftOut = 0
  #active: { file: RanFile; inquiry: Inquiry; means: Means } | undefined
  /** The failures that the runner has not shown yet, and never will if it is interrupted, with their reports. */
  readonly #unshown = new Map<RanFile, Map<string, string>>()
  #isCancelled = false

  constructor(host: Host) {
    this.#host = host
    this.#fleet = new Fleet(host.replicaScript, this.#folder)
    clearAbandonedRuns()
  }

  /** How many test files the run has. */
  expect(files: number): void {
    this.#experience.filesToCome = files
  }

  /** The text to add to each failure, by test id. It never rejects, and a green file does not wait. */
  async explain(file: RanFile): Promise<Map<string, string>> {
    const memory = this.#harvest.memoryOf(file)
    if (file.tests.length + memory.counterexamples.length === 0) {
      this.#experience.filesToCome--
      return new Map()
    }
    const waitUntil = clock.now() + (this.#host.longestWait ?? Infinity)
    if (!this.#host.isWatching) this.#unshown.set(file, new Map())
    const texts = this.#queue.then(async () => {
      // Only while waiting: a listener would make a test that loops in this process deaf to Ctrl-C.
      const stopListening = beforeEnding((isInterrupted) =>
        isInterrupted ? this.#interrupt() : this.cancel(),
      )
      const start = clock.now()
      this.#experience.filesToCome--
      try {
        return isIncluded(file) ? await this.#investigate(file, memory, waitUntil) : new Map()
      } catch (error) {
        return new Map(file.tests.map(({ id }) => [id, formatDeclined(reasons.fault(error))]))
      } finally {
        this.#spent += clock.now() - start
        this.#active = undefined
        if (!this.#host.showsFailuresLast) this.#unshown.delete(file)
        stopListening()
      }
    })
    this.#queue = texts
    return texts.then((found) => (this.#isCancelled ? new Map() : found))
  }

  /** The reports of one file, to be printed apart from their failures. */
  describe({ root, testFile, ran }: RanFile, texts: Map<string, string>): string {
    const titled = ran.filter(({ id }) => texts.has(id))
    return titled
      .map(({ id, name }) => `\n${visibleLine(`${relative(root, testFile)} > ${name}`)}\n${texts.get(id)}\n`)
      .join('')
  }

  /** Waits for the work in hand, and gives the run's closing words if there are any. */
  async finish(): Promise<string | undefined> {
    await this.#queue
    this.#release()
    if (this.#isCancelled) return undefined
    const failures = this.#leftOut === 1 ? '1 failure' : `${this.#leftOut} failures`
    const leftOut = `boildown: ${failures} not reduced: the time for this run was used up. Raise totalTimeLimit, or run fewer tests.`
    const paragraphs = [...this.#reminders, ...this.#harvest.close(this.#host.color)]
    if (this.#leftOut > 0) paragraphs.push(leftOut)
    return paragraphs.length > 0 ? `\n${paragraphs.join('\n\n')}\n` : undefined
  }

  cancel(): void {
    this.#isCancelled = true
    if (this.#active) this.#active.means.deadline = { stopAt: 0, killAt: 0 }
    this.#release()
  }

  #release(): void {
    this.#ending.abort()
    this.#fleet.killAll()
    this.#folder.remove()
  }

  async #investigate(file: RanFile, memory: FileMemory, waitUntil: number): Promise<Map<string, string>> {
    const means = await this.#meansFor(file, memory, waitUntil)
    const findings = triage(file)
    const isWaiting = ({ id }: FailedTest): boolean => !findings.has(id)
    const inquire = async (tests: FailedTest[], withEarlierTests = false): Promise<void> => {
      for (const { id } of tests) findings.delete(id)
      for (const entry of await this.#inquire(file, tests, means, withEarlierTests)) findings.set(...entry)
    }
    // The second round is for those that let others go first.
    for (let round = 0; round < 2; round++) {
      const waiting = file.tests.filter(isWaiting)
      const share = shareLeft(means.deadline, file.options)
      await inquire(waiting.filter((test) => !this.#experience.yields(test, waiting, share)))
    }
    // A test that does not fail on its own may need what the tests before it leave behind.
    await inquire(
      file.tests.filter(({ id }) => findings.get(id)?.kind === 'unrepeated'),
      true,
    )
    this.#leftOut += file.tests.length - findings.size

    const results = [...findings].flatMap(([id, finding]) => memory.note(id, finding) ?? [])
    for (const result of results) this.#harvest.add(file, result)
    this.#harvest.unexplained += file.tests.length - results.length
    const texts = this.#format(file, findings)
    if (!this.#host.isWatching) this.#unshown.set(file, texts)
    await this.#recheck(file, memory, { ...means, history: this.#historyOf(file.root, false) })
    return texts
  }

  /** Runs the counterexamples of earlier runs. A replica takes one for each test. */
  async #recheck(file: RanFile, memory: FileMemory, means: Means): Promise<void> {
    for (let waiting = memory.counterexamples; waiting.length > 0; ) {
      const round = waiting.filter((kept) => kept === waiting.find(({ test }) => test.id === kept.test.id))
      const tests = file.ran.flatMap(({ id }) => round.find(({ test }) => test.id === id)?.test ?? [])
      const findings = await this.#inquire(file, tests, means, false)
      for (const kept of round) {
        const finding = findings.get(kept.test.id)
        const result = finding && memory.noteAgain(kept, finding)
        if (!result) continue
        this.#harvest.add(file, result)
        const texts = this.#format(file, new Map([[kept.test.id, { kind: 'report', report: result.report }]]))
        this.#reminders.push(this.describe(file, texts).trim())
      }
      waiting = waiting.filter((kept) => !round.includes(kept))
    }
  }

  async #meansFor({ root, options }: RanFile, memory: FileMemory, waitUntil: number): Promise<Means> {
    const grace = Math.min(options.totalTimeLimit * GRACE, 3000)
    const stopAt = Math.min(clock.now() + options.totalTimeLimit - this.#spent, waitUntil - grace)
    const setup =
      options.setup && (await within(stopAt - clock.now(), this.#host.load(resolve(root, options.setup))))
    return {
      fleet: this.#fleet,
      history: this.#historyOf(root, options.baseline),
      experience: this.#experience,
      memosOf: (id) => memory.memosOf(id),
      deadline: { stopAt, killAt: stopAt + grace },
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

  async #inquire(
    file: RanFile,
    tests: FailedTest[],
    means: Means,
    withEarlierTests: boolean,
  ): Promise<Map<string, Finding>> {
    if (tests.length === 0 || this.#isCancelled || clock.now() >= means.deadline.stopAt) return new Map()
    const { root, testFile } = file
    const options = { ...file.options, setup: file.options.setup && resolve(root, file.options.setup) }
    const cache = this.#folder.subfolder('cache')
    const writable = [
      cache,
      file.runnerCache ?? [],
      typeof options.grammar === 'string' ? cacheFor(root) : [],
    ].flat()
    const inquiry = new Inquiry(
      { root, testFile, runner: file.runner(), options, tests, withEarlierTests, cache, writable },
      tests,
      means,
    )
    this.#active = { file, inquiry, means }
    await inquiry.run()
    return inquiry.findings
  }

  #format(file: RanFile, findings: Map<string, Finding>): Map<string, string> {
    const save = (content: string, extension: string): string | undefined =>
      saveOutput(outputDirOf(file), content, extension)
    const texts = new Map<string, string>()
    for (const [id, finding] of findings) {
      if (finding.kind === 'report')
        texts.set(id, formatReport(finding.report, { color: this.#host.color, save }))
      if (finding.kind === 'declined') texts.set(id, formatDeclined(finding.reason))
      if (finding.kind === 'unrepeated')
        texts.set(
          id,
          formatDeclined(finding.blocked ? reasons.blockedSetUp(finding.blocked) : reasons.UNREPEATED),
        )
    }
    return texts
  }

  #interrupt(): void {
    const { file, inquiry } = this.#active ?? {}
    inquiry?.cutShort('signal')
    const found = file && this.#unshown.get(file)
    if (file && inquiry) for (const entry of this.#format(file, inquiry.findings)) found?.set(...entry)
    for (const [each, texts] of this.#unshown) {
      const failures = each.tests.map(({ id, message, diff }): [string, string] => [
        id,
        [message.trim(), diff, texts.get(id)].filter(Boolean).join('\n\n'),
      ])
      writeSync(process.stderr.fd, this.describe(each, new Map(failures)))
    }
    this.#unshown.clear()
    this.cancel()
  }
}
