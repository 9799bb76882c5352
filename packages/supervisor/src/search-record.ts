import type { Answer, ResolvedPluginOptions } from '@boildown/api'
import { noteVariables } from '@boildown/formats'
import { type Message, reasons, type Start } from '@boildown/protocol'
import { clock, type Report } from '@boildown/report'

/** A run may take this many times as long as the original's, and never gets less than the minimum. */
const SLOWDOWN = 10
const SHORTEST_PATIENCE = 1500
/** The engine's own work between two runs, which is long only on the largest inputs. */
const LONGEST_THOUGHT = 20_000
/** In characters. */
const LARGE_INPUT = 1_000_000

/** What the supervisor knows of the search for one failure. It outlives the replica that makes it. */
export class SearchRecord {
  /** The same after a restart, or the answers would lead elsewhere. */
  readonly start: Start
  /** Milliseconds after which a run counts as hung. */
  patience: number
  name = ''
  /** A candidate is being run. If the replica is lost now, the candidate is to blame. */
  isRunning = false
  #best: Report | undefined
  #stoppedBy: Report['stoppedBy']
  #size = 0
  #runs = 0
  #spent = 0
  #resumedAt: number | undefined
  readonly #options: ResolvedPluginOptions

  /** `milliseconds` is how long the test took in the user's run. The first run here is traced, and slower. */
  constructor(options: ResolvedPluginOptions, milliseconds: number, knowledge: Omit<Start, 'answers'>) {
    this.start = { ...knowledge, answers: [] }
    this.#options = options
    this.patience = SLOWDOWN * (milliseconds * 2 + SHORTEST_PATIENCE)
  }

  get longestSilence(): number {
    return this.patience + (this.isRunning ? 0 : LONGEST_THOUGHT)
  }

  /** For a replica that was lost between two runs. */
  get reasonForLoss(): string {
    if (this.#size < LARGE_INPUT) return reasons.REPLICA_LOST
    return `${this.name} has ${this.#size.toLocaleString('en-US')} characters, and the process that was reducing it ended or fell silent between two runs. Cut it down first.`
  }

  resume({ name, milliseconds, size = 0, secrets }: Message<'search'>): void {
    this.#size = size
    noteVariables(secrets)
    this.name = name
    this.patience = Math.max(SLOWDOWN * milliseconds, SHORTEST_PATIENCE)
    this.#resumedAt = clock.now()
  }

  /** The time limit does not count the start of another replica. */
  pause(): void {
    this.#spent = this.#elapsed
    this.#resumedAt = undefined
  }

  allow({ purpose, best }: Message<'trial'>, isOutOfTime: boolean): 'go' | 'stop' {
    const { timeLimit, maxRuns = Infinity } = this.#options
    this.#best = best ?? this.#best
    if (purpose !== 'confirm') {
      if (this.#runs >= maxRuns) this.#stoppedBy ??= 'maxRuns'
      if (this.#elapsed >= timeLimit) this.#stoppedBy ??= 'timeLimit'
      if (isOutOfTime) this.#stoppedBy ??= 'totalTimeLimit'
      if (this.#stoppedBy) return 'stop'
    }
    this.isRunning = true
    return 'go'
  }

  note(answer: Answer): void {
    this.start.answers.push(answer)
    this.isRunning = false
    if (answer !== 'stop') this.#runs++
  }

  forget(): void {
    Object.assign(this.start, { answers: [], memos: [] })
  }

  /** Adds the figures that only the supervisor has. */
  complete(report: Report): Report {
    return { ...report, runs: this.#runs, milliseconds: this.#elapsed, stoppedBy: this.#stoppedBy }
  }

  /** For a search that gets no time to finish. */
  bestSoFar(stoppedBy: Report['stoppedBy']): Report | undefined {
    return this.#best && { ...this.complete(this.#best), stoppedBy }
  }

  get #elapsed(): number {
    return this.#spent + (this.#resumedAt === undefined ? 0 : clock.now() - this.#resumedAt)
  }
}
