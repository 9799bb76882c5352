// Finds the simplest rules that take in a failing run and none that passed: a beam search over tests.
import type { Verdict } from '../node.ts'
import { type Category, type Feature, type Measure, NO_MEMBER } from './feature.ts'
import { limitBetween } from './limits.ts'
import { accepts, costOf, type LimitTest, type Rule, resultOf, type Test } from './rule.ts'
import type { Values } from './values.ts'

export interface Observation {
  readonly values: Values
  readonly verdict: Verdict
}

/** A rule, and the observations that it takes in. */
interface Attempt {
  readonly rule: Rule
  readonly covered: readonly Observation[]
  readonly failing: number
  readonly score: number
}

const BEAM = 8
const MOST_TESTS = 5
const MOST_LISTED = 8
const MOST_RIVALS = 6
/** How often a feature may be held against a run, in all. This takes about a second. */
const MOST_WORK = 1_500_000
/** How many failing runs a test of cost 1 must explain to be worth stating. */
const RUNS_PER_COST = 1.5

export const fails = ({ verdict }: Observation): boolean => verdict === 'fails'
const countFailing = (observations: readonly Observation[]): number => observations.filter(fails).length

export class Learner {
  readonly #results: Map<Feature, Map<Observation, unknown>>
  #work = 0

  constructor(features: readonly Feature[]) {
    this.#results = new Map(features.map((feature) => [feature, new Map()]))
  }

  /** Rules that take in `seed` and only failing `observations`, the best first. None once it has worked too much. */
  rulesFor(seed: Observation, observations: readonly Observation[]): Rule[] {
    const share = countFailing(observations) / observations.length
    const complete: Attempt[] = []
    let beam: Attempt[] = [{ rule: [], covered: observations, failing: 0, score: 0 }]
    for (let depth = 0; depth < MOST_TESTS && share < 1; depth++) {
      for (const { covered } of beam) this.#work += covered.length * this.#results.size
      if (this.#work > MOST_WORK) return []
      const attempts = beam.flatMap(({ rule, covered: before }) =>
        [...this.#results.keys()]
          .flatMap((feature) => this.#testsOf(feature, seed, before))
          .flatMap((test): Attempt | [] => {
            const covered = before.filter((each) => this.#accepts(test, each))
            const failing = countFailing(covered)
            if (covered.length - failing === before.length - countFailing(before)) return []
            const gain = failing * Math.log2(failing / covered.length / share)
            return { rule: [...rule, test], covered, failing, score: gain - costOf([...rule, test]) }
          }),
      )
      complete.push(...attempts.filter(({ failing, covered }) => failing === covered.length))
      const best = Math.max(...complete.map(worthOf))
      // Another test can only take in fewer, and costs more.
      const open = attempts.filter(
        (each) => each.failing < each.covered.length && worthOf(each) - RUNS_PER_COST > best,
      )
      beam = [
        ...bestOf(open, ({ score }) => score),
        ...bestOf(open, (each) => worthOf(each) - (each.covered.length - each.failing) / 4),
      ]
    }
    return complete
      .sort((a, b) => worthOf(b) - worthOf(a))
      .slice(0, MOST_RIVALS)
      .map(({ rule }) => this.#tidied(rule, observations))
  }

  /** The nearest numbers on either side of a rule's limit, among the runs that its other tests take in. */
  sidesOf(
    test: LimitTest,
    rule: Rule,
    observations: readonly Observation[],
  ): { outside: number; inside: number } {
    const { feature, direction } = test
    const near = observations.filter((each) =>
      rule.every((other) => other === test || this.#accepts(other, each)),
    )
    const along = (some: readonly Observation[]): number[] =>
      some.map((each) => (this.#resultOf(feature, each) as number) * direction).filter(Number.isFinite)
    const outside = Math.max(...along(near.filter((each) => !fails(each) && !this.#accepts(test, each))))
    const inside = Math.min(...along(near.filter(fails)).filter((value) => value > outside))
    return { outside: outside * direction + 0, inside: inside * direction + 0 }
  }

  /** Drops the tests that later ones made needless, and widens each limit as far as the others let it go. */
  #tidied(found: Rule, observations: readonly Observation[]): Rule {
    let rule = found
    for (const test of found) {
      const others = rule.filter((other) => other !== test)
      const isNeeded = observations.some(
        (each) => !fails(each) && others.every((other) => this.#accepts(other, each)),
      )
      if (!isNeeded) rule = others
      else if ('limit' in test) {
        const { outside, inside } = this.sidesOf(test, rule, observations)
        if (Number.isFinite(outside + inside))
          rule = rule.with(rule.indexOf(test), limitBetween(test.feature, outside, inside))
      }
    }
    return rule
  }

  #testsOf(feature: Feature, seed: Observation, covered: readonly Observation[]): Test[] {
    const own = this.#resultOf(feature, seed)
    if (feature.kind === 'measure')
      return Number.isFinite(own) ? this.#limitsOf(feature, own as number, covered) : []
    if (feature.kind === 'category') return own === NO_MEMBER ? [] : this.#setsOf(feature, own, covered)
    return own === true || (own === false && feature.opposite) ? [{ feature, isTrue: own }] : []
  }

  /** On each side of the seed: the limit that keeps every failing run, and the one that parts the runs best. */
  #limitsOf(feature: Measure, own: number, covered: readonly Observation[]): Test[] {
    const all = covered
      .map((each) => ({ value: this.#resultOf(feature, each) as number, isFailing: fails(each) }))
      .filter(({ value }) => Number.isFinite(value))
      .sort((a, b) => a.value - b.value)
    return [all, all.toReversed()].flatMap((sorted, isReversed) => {
      const cuts: { inside: number; gain: number }[] = []
      let [gain, followsPassing] = [0, false]
      for (const [index, { value, isFailing }] of sorted.entries()) {
        if (isReversed ? value < own : value > own) break
        if (isFailing && value !== sorted[index - 1]?.value && followsPassing) {
          cuts.push({ inside: value, gain })
          followsPassing = false
        }
        gain += isFailing ? -1 : 1
        followsPassing ||= !isFailing
      }
      const best = cuts.toSorted((a, b) => b.gain - a.gain)[0]
      // A round limit is chosen later, for the few rules that are kept.
      return [...new Set([cuts[0], best, cuts.at(-1)])].flatMap((cut): LimitTest | [] =>
        cut ? { feature, direction: isReversed ? -1 : 1, limit: cut.inside, isStrict: false } : [],
      )
    })
  }

  #setsOf(feature: Category, own: unknown, covered: readonly Observation[]): Test[] {
    const resultsOf = (some: readonly Observation[]): Set<unknown> =>
      new Set(some.map((each) => this.#resultOf(feature, each)))
    const failing = resultsOf(covered.filter(fails))
    const passing = resultsOf(covered.filter((each) => !fails(each)))
    const among = (test: (member: unknown) => boolean): unknown[] => feature.members.filter(test)
    const sets = [
      { members: among((member) => member === own), isNegated: false },
      { members: among((member) => failing.has(member)), isNegated: false },
      { members: among((member) => failing.has(member) && !passing.has(member)), isNegated: false },
      { members: among((member) => passing.has(member) && !failing.has(member)), isNegated: true },
      ...among((member) => !failing.has(member) && !member).map((member) => ({
        members: [member],
        isNegated: true,
      })),
    ]
    return sets
      .map((set) => ({ feature, ...set }))
      .filter(
        (test) =>
          test.members.length > 0 &&
          test.members.length <= (feature.longest ?? MOST_LISTED) &&
          accepts(test, own),
      )
  }

  #accepts(test: Test, observation: Observation): boolean {
    return accepts(test, this.#resultOf(test.feature, observation))
  }

  #resultOf(feature: Feature, observation: Observation): unknown {
    const known = this.#results.get(feature) as Map<Observation, unknown>
    const result = known.get(observation)
    if (result !== undefined || known.has(observation)) return result
    return known.set(observation, resultOf(feature, observation.values)).get(observation)
  }
}

function worthOf({ failing, rule }: Attempt): number {
  return failing - RUNS_PER_COST * costOf(rule)
}

function bestOf(attempts: readonly Attempt[], rank: (attempt: Attempt) => number): Attempt[] {
  const ranked = attempts.map((attempt) => ({ attempt, rank: rank(attempt) })).sort((a, b) => b.rank - a.rank)
  // Many tests part the runs alike, and would fill the beam.
  const unlike = new Map(
    ranked.toReversed().map(({ attempt }) => [`${attempt.failing} ${attempt.covered.length}`, attempt]),
  )
  const kept = new Set(unlike.values())
  return ranked.flatMap(({ attempt }) => (kept.has(attempt) ? attempt : [])).slice(0, BEAM / 2)
}
