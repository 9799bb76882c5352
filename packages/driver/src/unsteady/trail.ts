import type { Answer, Reduction, Trial } from '../session/session-types.ts'

interface Step {
  trial: Trial
  /** How many answers lead a session to this trial. */
  askedAfter: number
  /** Of one run, if it was run. */
  milliseconds: number | undefined
}

/** A candidate that became the best. */
export interface Gain extends Step {
  size: number
  /** How many answers lead a session to where it is the best. */
  keptAfter: number
}

/** In characters. Trials hold their trees, so few of the larger ones are kept. */
const SMALL = 10_000
/** How far back `isSuspect` looks. */
const [LAST_GAINS, LAST_PASSES] = [20, 100]

/** The course of one search, to go back along. */
export class Trail {
  readonly answers: Answer[] = []
  readonly gains: Gain[] = []
  /** Those from when the best was small. */
  readonly passes: Step[] = []
  /** The last candidate that failed. It becomes the best once its controls have been run. */
  #contender: Step | undefined

  /** `best` is the session's once it has been told the answer. True if that is a new one. */
  note(trial: Trial, answer: Answer, best: Reduction, milliseconds?: number): boolean {
    const askedAfter = this.answers.push(answer) - 1
    if (trial.purpose === 'reduce' && answer === 'fails')
      this.#contender = { trial, askedAfter, milliseconds }
    if (trial.purpose === 'reduce' && answer === 'passes' && best.sizeAfter <= SMALL)
      this.passes.push({ trial, askedAfter, milliseconds })
    const contender = this.#contender
    if (!contender || contender.trial.key !== (best.key ?? contender.trial.key)) return false
    this.#contender = undefined
    const [last, before = best.sizeBefore] = [-1, -2].map((index) => this.gains.at(index)?.size)
    if (last !== undefined && last > Math.max(SMALL, before / 2)) this.gains.pop()
    this.gains.push({ ...contender, size: best.sizeAfter, keptAfter: askedAfter + 1 })
    return true
  }

  /** The answers that make a gain the best, or that leave the original. */
  answersUpTo(gain: Gain | undefined): Answer[] {
    return this.answers.slice(0, gain?.keptAfter ?? 0)
  }

  /**
   * Whether chance may have shaped the result: an input passed and then a part of it failed, or a number was
   * lowered to a threshold. A steady failure can do both, so only more runs can tell.
   */
  isSuspect(): boolean {
    const gains = this.gains.slice(-LAST_GAINS).filter(({ size }) => size <= SMALL)
    const failing = gains.map(({ trial }) => tokensOf(trial))
    const result = failing.at(-1) ?? []
    const lowered = failing.flatMap((tokens, index) => loweredIn(tokens, failing[index - 1] ?? []))
    if (lowered.some((number) => Number(number) > 1 && result.includes(number))) return true
    const passes = this.passes.filter(({ askedAfter }) => askedAfter < (gains.at(-1)?.askedAfter ?? 0))
    return passes.slice(-LAST_PASSES).some(({ trial }) => {
      const passing = tokensOf(trial)
      return failing.some((tokens) => isPartOf(tokens, passing))
    })
  }
}

const tokensOf = (trial: Trial): string[] => trial.text().match(/[\p{L}\p{N}_]+|./gsu) ?? []

/** The numbers of `tokens` that are less than in `before`, if nothing else is gone. */
const loweredIn = (tokens: string[], before: string[]): string[] =>
  tokens.length === before.length
    ? tokens.filter((token, index) => Number(token) < Number(before[index]))
    : []

function isPartOf(part: string[], whole: string[]): boolean {
  let found = 0
  for (const token of whole) if (token === part[found]) found++
  return found === part.length
}
