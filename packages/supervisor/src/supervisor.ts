import { writeSync } from 'node:fs'
import { relative, resolve } from 'node:path'
import { cacheFor, resolveSetupOptions } from '@boildown/api'
import { type Finding, reasons } from '@boildown/replica'
import { clock, formatDeclined, formatReport, saveOutput, visibleLine } from '@boildown/report'
import { History } from './baseline/history.ts'
import { Fleet } from './fleet.ts'
import { Inquiry, type Means } from './inquiry.ts'
import { isIncluded, type RedFile, triage } from './red-file.ts'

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
  /** The most milliseconds that the runner can wait for one file. */
  longestWait?: number
}

/** The share of `totalTimeLimit` that a search may overrun it by, for its last check. */
const GRACE = 0.1

/** boildown in the user's process, for one run. It takes one file at a time, within `totalTimeLimit`. */
export class Supervisor {
  readonly #host: Host
  readonly #fleet: Fleet
  readonly #histories = new Map<string, History>()
  #queue: Promise<unknown> = Promise.resolve()
  #spent = 0
  #leftOut = 0
  #active: { file: RedFile; inquiry: Inquiry; means: Means } | undefined
  /** Reports that the runner has not shown yet, and never will if it is interrupted. */
  readonly #unshown: string[] = []
  #isCancelled = false

  constructor(host: Host) {
    this.#host = host
    this.#fleet = new Fleet(host.replicaScript, () => this.#interrupt())
  }

  /** The text to add to each failure, by test id. It never rejects. */
  explain(file: RedFile): Promise<Map<string, string>> {
    const waitUntil = clock.now() + (this.#host.longestWait ?? Infinity)
    const texts = this.#queue.then(async () => {
      const start = clock.now()
      try {
        return this.#format(file, isIncluded(file) ? await this.#investigate(file, waitUntil) : new Map())
      } catch (error) {
        return new Map(file.tests.map(({ id }) => [id, formatDeclined(reasons.fault(error))]))
      } finally {
        this.#spent += clock.now() - start
        this.#active = undefined
      }
    })
    this.#queue = texts
    return texts.then((found) => (this.#isCancelled ? new Map() : found))
  }

  /** The reports of one file, to be printed apart from their failures. */
  describe({ root, testFile, tests }: RedFile, texts: Map<string, string>): string {
    const titled = tests.filter(({ id }) => texts.has(id))
    return titled
      .map(({ id, name }) => `\n${visibleLine(`${relative(root, testFile)} > ${name}`)}\n${texts.get(id)}\n`)
      .join('')
  }

  /** Waits for the work in hand, and gives the run's closing line if there is one. */
  async finish(): Promise<string | undefined> {
    await this.#queue
    for (const history of this.#histories.values()) history.close()
    if (this.#leftOut === 0 || this.#isCancelled) return undefined
    const failures = this.#leftOut === 1 ? '1 failure' : `${this.#leftOut} failures`
    return `boildown: ${failures} not reduced: the time for this run was used up. Raise totalTimeLimit, or run fewer tests.`
  }

  cancel(): void {
    this.#isCancelled = true
    if (this.#active) this.#active.means.deadline = { stopAt: 0, killAt: 0 }
    this.#fleet.killAll()
  }

  async #investigate(file: RedFile, waitUntil: number): Promise<Map<string, Finding>> {
    const { root, testFile, runner } = file
    const setup = file.options.setup && resolve(root, file.options.setup)
    const options = { ...file.options, setup }
    const now = clock.now()
    const grace = Math.min(options.totalTimeLimit * GRACE, 3000)
    const stopAt = Math.min(now + options.totalTimeLimit - this.#spent, waitUntil - grace)
    const findings = triage(file)
    const history = this.#histories.get(`${root} ${options.baseline}`) ?? new History(root, options.baseline)
    this.#histories.set(`${root} ${options.baseline}`, history)
    const means: Means = {
      fleet: this.#fleet,
      history,
      deadline: { stopAt, killAt: stopAt + grace },
      onProgress: setup ? resolveSetupOptions(await this.#host.load(setup)).onProgress : undefined,
      showsProgress: !this.#host.isWatching,
    }
    // A test that does not fail on its own may need what the tests before it leave behind.
    for (const withEarlierTests of [false, true]) {
      const tests = file.tests.filter(({ id }) =>
        withEarlierTests ? findings.get(id)?.kind === 'unrepeated' : !findings.has(id),
      )
      for (const { id } of tests) findings.delete(id)
      if (tests.length === 0 || this.#isCancelled || clock.now() >= stopAt) continue
      const inquiry = new Inquiry(
        { root, testFile, runner, options, tests, withEarlierTests, cache: cacheFor(root) },
        tests,
        means,
      )
      this.#active = { file, inquiry, means }
      await inquiry.run()
      for (const [id, finding] of inquiry.findings) findings.set(id, finding)
    }
    this.#leftOut += file.tests.length - findings.size
    return findings
  }

  #format(file: RedFile, findings: Map<string, Finding>): Map<string, string> {
    const outputDir = resolve(file.root, file.options.outputDir)
    const save = (content: string, extension: string): string | undefined =>
      saveOutput(outputDir, content, extension)
    const texts = new Map<string, string>()
    for (const [id, finding] of findings) {
      if (finding.kind === 'report')
        texts.set(id, formatReport(finding.report, { color: this.#host.color, save }))
      if (finding.kind === 'declined') texts.set(id, formatDeclined(finding.reason))
      if (finding.kind === 'unrepeated') texts.set(id, formatDeclined(reasons.UNREPEATED))
    }
    if (!this.#host.isWatching) this.#unshown.push(this.describe(file, texts))
    return texts
  }

  #interrupt(): void {
    const { file, inquiry } = this.#active ?? {}
    inquiry?.cutShort('signal')
    if (file && inquiry) this.#format(file, inquiry.findings)
    writeSync(process.stderr.fd, this.#unshown.splice(0).join(''))
    this.cancel()
    for (const history of this.#histories.values()) history.close()
  }
}
