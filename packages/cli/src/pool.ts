import type { Answer, Session, Trial, Verdict } from '@boildown/api'

/** Runs and judges a trial. Gives nothing if `signal` cut it short. */
export type Examine = (trial: Trial, signal: AbortSignal) => Promise<Verdict | undefined>

interface Job {
  controller: AbortController
  ended: Promise<void>
}

interface Forecast {
  trial: Trial
  guess: Verdict
}

/**
 * Answers a search one trial at a time, and keeps the other jobs busy with the trials that a scout
 * foresees. A wrong guess wastes a run and changes no answer, so the result is that of one job.
 */
export class Pool {
  private readonly session: Session
  private readonly size: number
  private readonly examine: Examine
  private readonly verdicts = new Map<string, Verdict>()
  private readonly jobs = new Map<string, Job>()
  private scout: ReturnType<Session['scout']> | undefined
  /** What the scout has been told about the trials that have no verdict yet, in their order. */
  private forecasts: Forecast[] = []
  private lastTold: Answer = 'stop'

  constructor(session: Session, size: number, examine: Examine) {
    this.session = session
    this.size = size
    this.examine = examine
  }

  /** Gives nothing once `cancel` has been called for it. */
  async verdictOn(trial: Trial): Promise<Verdict | undefined> {
    for (let isFirst = true; !this.verdicts.has(trial.key); isFirst = false) {
      if (!isFirst && !this.jobs.has(trial.key)) return undefined
      this.assign(trial)
      await Promise.race([...this.jobs.values()].map(({ ended }) => ended))
    }
    return this.verdicts.get(trial.key)
  }

  cancel(isSpared: (key: string) => boolean = () => false): void {
    for (const [key, { controller }] of this.jobs) {
      if (isSpared(key)) continue
      controller.abort()
      this.jobs.delete(key)
    }
  }

  private assign(needed: Trial): void {
    // The needed trial starts first, so that it runs while the scout catches up.
    if (this.jobs.size < this.size) this.start(needed)
    if (this.size > 1) {
      this.lookAhead()
      if (this.forecasts[0]?.trial.key !== needed.key) {
        this.dismissScout()
        this.lookAhead()
      }
    }
    const wanted = new Map(
      [needed, ...this.forecasts.map(({ trial }) => trial)].map((trial) => [trial.key, trial]),
    )
    const chosen = new Map([...wanted].slice(0, this.size))
    this.cancel((key) => chosen.has(key))
    for (const trial of chosen.values()) this.start(trial)
  }

  private start(trial: Trial): void {
    const { key } = trial
    if (this.jobs.has(key)) return
    const controller = new AbortController()
    const ended = this.examine(trial, controller.signal).then((verdict) => {
      if (verdict === undefined || controller.signal.aborted) return
      this.jobs.delete(key)
      this.verdicts.set(key, verdict)
      const guess = this.forecasts.find((forecast) => forecast.trial.key === key)?.guess
      if ((guess === 'fails') !== (verdict === 'fails')) this.dismissScout()
      this.forecasts = this.forecasts.filter((forecast) => forecast.trial.key !== key)
    })
    // A job that is no longer awaited has nobody to tell of its fault.
    ended.catch(() => {})
    this.jobs.set(key, { controller, ended })
  }

  private lookAhead(): void {
    this.scout ??= this.session.scout()
    while (this.forecasts.length < this.size) {
      const step = this.scout.next(this.lastTold)
      if (step.done) return
      const trial = step.value
      const known = trial.purpose === 'confirm' ? 'fails' : this.verdicts.get(trial.key)
      // Most cuts lose the failure, and most samples of a pattern keep it.
      const guess = trial.purpose === 'reduce' ? 'passes' : 'fails'
      if (!known) this.forecasts.push({ trial, guess })
      this.lastTold = known ?? guess
    }
  }

  private dismissScout(): void {
    this.scout = undefined
    this.forecasts = []
  }
}
