import type { Answer } from '@boildown/driver'
import { timeoutFor } from '@boildown/driver'
import { noteVariables } from '@boildown/formats'
import { type Notice, type Notices, REPLICA_GRACE_MS, reasons, type Start } from '@boildown/protocol'
import { clock, type Report } from '@boildown/report'

/** The engine's own work between two runs, which is long only on the largest inputs. */
const LONGEST_THOUGHT_MS = 20_000
/** In characters. */
const LARGE_INPUT = 1_000_000

/** What the supervisor knows of the search for one failure. It outlives the replica that makes it. */
export class SearchRecord {
  /** Milliseconds after which a run counts as hung. */
  timeoutMs: number
  name = ''
  /** A candidate is being run. If the replica is lost now, the candidate is to blame. */
  isRunning = false
  /** The same after a restart, or the answers would lead elsewhere. */
  readonly #knowledge: Pick<Start, 'verdictLogs' | 'known'>
  #checkpoint: Start['checkpoint']
  #best: Report | undefined
  #size = 0
  #runs = 0
  #spentMs = 0
  #resumedAt: number | undefined

  /** `milliseconds` is how long the test took in the user's run. The first run here is traced, and slower. */
  constructor(milliseconds: number, knowledge: Pick<Start, 'verdictLogs' | 'known'>) {
    this.#knowledge = knowledge
    this.timeoutMs = timeoutFor(milliseconds * 2, 10 * REPLICA_GRACE_MS)
  }

  get start(): Omit<Start, 'timeLeft'> {
    const spent = { runs: this.#runs, milliseconds: this.#elapsed }
    return { ...this.#knowledge, checkpoint: this.#checkpoint, spent }
  }

  get longestSilence(): number {
    return this.timeoutMs + (this.isRunning ? 0 : LONGEST_THOUGHT_MS)
  }

  /** For a replica that was lost between two runs. */
  reasonForLoss(error: string | undefined): string {
    return this.#size < LARGE_INPUT
      ? reasons.replicaLost(error)
      : reasons.lostOnLargeInput(this.name, this.#size)
  }

  hear({ notice, message }: Notice): void {
    if (notice === 'trial') this.#beginTrial(message)
    if (notice === 'answer') this.#note(message.answer)
    if (notice === 'answer' && this.#checkpoint) this.#checkpoint.sampling = message.sampling
    if (notice !== 'search') return
    noteVariables(message.secrets)
    this.name = message.name
    this.timeoutMs = timeoutFor(message.milliseconds, REPLICA_GRACE_MS)
    this.#size = message.size
    // The replica repeats the answers that it replays.
    const wasUnsteady = this.#checkpoint?.unsteadiness !== undefined
    const { choice, attempt, unsteadiness, clearance } = message
    this.#checkpoint = { choice, attempt, unsteadiness, clearance, answers: [] }
    // The best of single runs has just proved unreliable.
    if (unsteadiness && !wasUnsteady) this.#best = undefined
    this.#resumedAt ??= clock.now()
  }

  #beginTrial({ progress, best }: Notices['trial']): void {
    this.#best = best ?? this.#best
    this.#runs = progress.runs
    this.isRunning = true
  }

  /** The candidate hung, or ended its process. */
  loseTrial(): void {
    this.#note('unresolved')
    this.#runs++
  }

  /** The time limit does not count the start of another replica. */
  pause(): void {
    this.#spentMs = this.#elapsed
    this.#resumedAt = undefined
  }

  /** For a search that gets no time to finish. */
  bestSoFar(stoppedBy: Report['stoppedBy']): Report | undefined {
    return this.#best && { ...this.#best, runs: this.#runs, milliseconds: this.#elapsed, stoppedBy }
  }

  #note(answer: Answer): void {
    this.#checkpoint?.answers.push(answer)
    this.isRunning = false
  }

  get #elapsed(): number {
    return this.#spentMs + (this.#resumedAt === undefined ? 0 : clock.now() - this.#resumedAt)
  }
}
