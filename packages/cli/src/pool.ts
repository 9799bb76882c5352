import { setImmediate } from 'node:timers/promises'
import { debugError } from '@boildown/debug'
import type { Session, Trial, Verdict } from '@boildown/driver'

/** Runs and judges a trial. Gives nothing if `signal` cut it short. */
export type Examine = (trial: Trial, signal: AbortSignal) => Promise<Verdict | undefined>

interface Job {
  controller: AbortController
  ended: Promise<void>
}

interface SpeculativeTrial {
  trial: Trial
  guess: Verdict
}

/** Milliseconds after which the speculative search that is far behind lets the runs that have ended be heard. */
const SPECULATION_SLICE = 10

/**
 * Answers a search one trial at a time, and keeps the other jobs busy with the trials that the speculative search
 * foresees. A wrong guess wastes a run and changes no answer, so the result is that of one job.
 */
export class Pool {
  readonly #session: Session
  readonly #size: number
  readonly #examine: Examine
  readonly #verdicts = new Map<string, Verdict>()
  readonly #jobs = new Map<string, Job>()
  #speculation: ReturnType<Session['speculate']> | undefined
  /** What the speculative search has been told about the trials that have no verdict yet, in their order. */
  #speculativeTrials: SpeculativeTrial[] = []
  #lastTold: Verdict = 'fails'

  constructor(session: Session, size: number, examine: Examine) {
    this.#session = session
    this.#size = size
    this.#examine = examine
  }

  /** Gives nothing if `cancel` is called meanwhile. */
  async verdictOn(trial: Trial): Promise<Verdict | undefined> {
    while (!this.#verdicts.has(trial.key)) {
      // The needed trial starts first, so that it runs while the speculative search catches up.
      if (this.#jobs.size < this.#size) this.#start(trial)
      const isBehind = this.#size > 1 && !this.#foresee(trial)
      this.#assign([trial, ...this.#speculativeTrials.map((each) => each.trial)])
      const endings = [...this.#jobs.values()].map(({ ended }) => ended)
      await Promise.race(isBehind ? [...endings, setImmediate()] : endings)
      if (!this.#jobs.has(trial.key)) break
    }
    return this.#verdicts.get(trial.key)
  }

  cancel(): void {
    this.#assign([])
  }

  /** Makes the first of these trials the ones that run. */
  #assign(trials: Trial[]): void {
    const chosen = [...new Map(trials.map((trial) => [trial.key, trial])).values()].slice(0, this.#size)
    for (const [key, { controller }] of this.#jobs) {
      if (chosen.some((trial) => trial.key === key)) continue
      controller.abort()
      this.#jobs.delete(key)
    }
    for (const trial of chosen) this.#start(trial)
  }

  #start(trial: Trial): void {
    const { key } = trial
    if (this.#jobs.has(key)) return
    const controller = new AbortController()
    const ended = this.#examine(trial, controller.signal).then((verdict) => {
      if (controller.signal.aborted) return
      this.#jobs.delete(key)
      if (verdict) this.#record(key, verdict)
    })
    // A job that is no longer awaited has nobody to tell of its fault.
    ended.catch((error) => debugError('running a candidate', error))
    this.#jobs.set(key, { controller, ended })
  }

  #record(key: string, verdict: Verdict): void {
    this.#verdicts.set(key, verdict)
    const guess = this.#speculativeTrials.find(({ trial }) => trial.key === key)?.guess
    if (guess && (guess === 'fails') !== (verdict === 'fails')) this.#dropSpeculation()
    this.#speculativeTrials = this.#speculativeTrials.filter(({ trial }) => trial.key !== key)
  }

  /** Tops up the speculative trials, which start with `needed`. False if the speculative search needs more time. */
  #foresee(needed: Trial): boolean {
    const isDone = this.#speculateAhead()
    const [first] = this.#speculativeTrials
    if (first ? first.trial.key === needed.key : !isDone) return isDone
    // The search has told a pass from an unresolved candidate, which the guesses do not.
    this.#dropSpeculation()
    return this.#speculateAhead()
  }

  #speculateAhead(): boolean {
    const deadline = performance.now() + SPECULATION_SLICE
    this.#speculation ??= this.#session.speculate()
    while (this.#speculativeTrials.length < this.#size) {
      if (performance.now() > deadline) return false
      const step = this.#speculation.next(this.#lastTold)
      if (step.done) break
      const trial = step.value
      const known = trial.purpose === 'confirm' ? 'fails' : this.#verdicts.get(trial.key)
      // Most cuts lose the failure. Most samples of a pattern end like the one before.
      const guess = trial.purpose === 'reduce' || trial.purpose === 'control' ? 'passes' : this.#lastTold
      if (!known) this.#speculativeTrials.push({ trial, guess })
      this.#lastTold = known ?? guess
    }
    return true
  }

  #dropSpeculation(): void {
    this.#speculation = undefined
    this.#speculativeTrials = []
  }
}
