// Learns a condition by experiment: states a rule, runs the inputs most likely to refute it, and learns again.
import type { Search } from '../gate.ts'
import type { Variable } from '../node.ts'
import type { Random } from '../random.ts'
import { featuresOf } from './catalogue/index.ts'
import type { Explored } from './exploration.ts'
import type { Feature } from './feature.ts'
import type { Lab } from './lab.ts'
import { fails, Learner, type Observation } from './learner.ts'
import { nextTarget } from './limits.ts'
import {
  costOf,
  holds,
  type LimitTest,
  opposite,
  type Rule,
  redrawn,
  satisfy,
  type Test,
  variablesOf,
  wordsOf,
} from './rule.ts'
import { edgeValues, isOrdinary, mutated, type Values, withValue } from './values.ts'
import { namesOf } from './wording.ts'

/** Makes the values for one run, from the rule as it stands by then. */
type Experiment = (rule: Rule) => Values | undefined

const MOST_RULES = 3
/** For one variable, two, and more. */
const COSTLIEST = [3.8, 5.5, 7]
const COSTLIEST_ALTERNATIVE = 4.5
/** A rule's limits are searched for once it has stood so many experiments. */
const EXPERIMENTS_BEFORE_LIMITS = 6
/** When the runs are used up, a rule that has stood so many is left to the last check. */
const FEWEST_EXPERIMENTS = 12
/** A rule that has to change its form more often than this is only chasing the runs. */
const MOST_FORMS = 10
const MEMBERS = 6
const OPPOSITES = 4
const TRIES_AT_TARGET = 40
const MOST_UNRESOLVED = 0.25

export class Inquiry {
  readonly names: ReadonlyMap<Variable, string>
  readonly #lab: Lab
  readonly #random: Random
  readonly #explored: Explored
  readonly #features: Feature[]
  readonly #learner: Learner
  /** So many runs are unresolved that a rule has to keep them out too. */
  #avoidsUnresolved: boolean

  constructor(lab: Lab, explored: Explored, random: Random) {
    this.#lab = lab
    this.#random = random
    this.#explored = explored
    // Code that gets past the bug may need a key that reduction took, so that no run passes.
    this.#avoidsUnresolved = !lab.observations.some(({ verdict }) => verdict === 'passes')
    this.names = namesOf(explored.variables)
    this.#features = featuresOf(explored.variables, (variable) => this.names.get(variable) ?? '')
    this.#learner = new Learner(this.#features)
  }

  /** Rules that stood every experiment, of which the first takes in the seed. */
  *rules(): Search<Rule[]> {
    let rules: Rule[] = []
    let seed: Observation | undefined = { values: this.#explored.seed, verdict: 'fails' }
    const givenUp = new Set<Observation>()
    // Alternatives on a list's length and sums can fit the few items that there are to draw, and be false.
    const mostRules = this.#explored.variables.some(({ kind }) => kind === 'list') ? 1 : MOST_RULES
    while (seed && rules.length < mostRules && givenUp.size < 2) {
      const rule: Rule | undefined = yield* this.#ruleFor(seed, rules)
      if (!rule && rules.length === 0) break
      if (rule) rules = [...rules.filter((earlier) => !this.#isWithin(earlier, rule)), rule]
      else givenUp.add(seed)
      seed = this.#failing().find((each) => !givenUp.has(each) && !covers(rules, each))
    }
    return rules.filter((rule) =>
      this.#evidence([]).every((each) => fails(each) || !holds(rule, each.values)),
    )
  }

  /** The share of the failing runs that these rules do not take in. */
  unexplainedBy(rules: readonly Rule[]): number {
    const failing = this.#failing()
    return failing.filter((each) => !covers(rules, each)).length / (failing.length || 1)
  }

  /** Those that are worth explaining. Of one variable, an odd value is still easy to state. */
  #failing(): Observation[] {
    const { variables } = this.#explored
    const isUsual = ({ values }: Observation): boolean =>
      variables.every(
        (each) =>
          isOrdinary(each, values.get(each)) ||
          (variables.length === 1 && each.kind !== 'list' && values.get(each) !== undefined),
      )
    return this.#lab.observations.filter((each) => fails(each) && isUsual(each))
  }

  #isWithin(rule: Rule, wider: Rule): boolean {
    return this.#lab.observations.every(({ values }) => !holds(rule, values) || holds(wider, values))
  }

  #evidence(earlier: readonly Rule[]): Observation[] {
    return this.#lab.observations.filter((each) =>
      fails(each) ? !covers(earlier, each) : each.verdict === 'passes' || this.#avoidsUnresolved,
    )
  }

  *#ruleFor(seed: Observation, earlier: readonly Rule[]): Search<Rule | undefined> {
    const settled = new Set<string>()
    const forms = new Set<string>()
    let [form, experiments, done]: [string, Experiment[], number] = ['', [], 0]
    while (!this.#lab.isSpent) {
      const evidence = this.#evidence(earlier)
      const [rule, ...rivals] = this.#learner.rulesFor(seed, evidence)
      if (!rule || isContrived(rule, earlier)) return undefined
      if (forms.add(this.#formOf(rule)).size > MOST_FORMS) return undefined
      if (this.#formOf(rule) !== form)
        [form, experiments, done] = [this.#formOf(rule), this.#experimentsOn(rule, rivals, seed.values), 0]

      let isNews = false
      while (!isNews && !this.#lab.isSpent) {
        const atLimit: Values | undefined =
          done >= EXPERIMENTS_BEFORE_LIMITS ? this.#atLimit(rule, evidence, settled) : undefined
        const experiment: Experiment | undefined = atLimit ? () => atLimit : experiments[done++]
        if (!experiment) {
          if (this.#avoidsUnresolved || !this.#isOftenUnresolved(rule)) return rule
          this.#avoidsUnresolved = true
          break
        }
        const values = experiment(rule)
        const verdict = yield* this.#lab.run(values)
        if (!values || !verdict || (verdict === 'unresolved' && !this.#avoidsUnresolved)) continue
        const expected = [rule, ...earlier].some((each) => holds(each, values))
        isNews = atLimit !== undefined || (verdict === 'fails') !== expected
      }
      if (!isNews && this.#lab.isSpent && done >= FEWEST_EXPERIMENTS) return rule
    }
    return undefined
  }

  #isOftenUnresolved(rule: Rule): boolean {
    const inside = this.#lab.observations.filter(({ values }) => holds(rule, values))
    return inside.filter((each) => !fails(each)).length > MOST_UNRESOLVED * inside.length
  }

  /** What stays the same when only a limit or the members of a set change. */
  #formOf(rule: Rule): string {
    const sideOf = (test: Test): unknown =>
      'limit' in test ? test.direction : 'members' in test ? test.isNegated : test.isTrue
    return rule.map((test) => `${this.#features.indexOf(test.feature)} ${sideOf(test)}`).join()
  }

  #experimentsOn(first: Rule, rivals: readonly Rule[], seed: Values): Experiment[] {
    const random = this.#random
    const { variables } = this.#explored
    const member = (rule: Rule): Values | undefined => satisfy(rule, redrawn(seed, variables, random), random)
    const replacing =
      (at: number, make: (test: Test) => Test): Experiment =>
      (rule) =>
        member(rule.with(at, make(rule[at] as Test)))
    const times = (count: number, experiments: Experiment[]): Experiment[] =>
      Array.from({ length: count }, () => experiments).flat()

    const opposites = first.map((_, at) => replacing(at, opposite))
    const ofRivals = rivals.map(
      (rival): Experiment =>
        (rule) =>
          member([...rival, opposite(random.pick(rule))]) ?? member([...rule, opposite(random.pick(rival))]),
    )
    const ofMembers = first.flatMap((test, at) =>
      'members' in test
        ? test.feature.members.map(
            (one): Experiment =>
              (rule) =>
                satisfy(rule.with(at, { ...test, members: [one], isNegated: false }), seed, random),
          )
        : [],
    )
    const atEdges = variables.flatMap((variable) => {
      const edges = edgeValues(variable, seed.get(variable))
      return edges.map(
        (value): Experiment =>
          (rule) =>
            satisfy(rule, withValue(seed, variable, value), random, variable) ??
            withValue(seed, variable, value),
      )
    })
    // What is nearly a member shows whether case or white space matter.
    const nearMisses = variablesOf(first).flatMap((variable): Experiment[] =>
      variable.kind === 'string'
        ? [
            (text: string) => text.toUpperCase(),
            (text: string) => ` ${text}`,
            (text: string) => mutated(text, random),
          ].map((change) => (rule) => {
            const values = member(rule)
            const text = values?.get(variable)
            return values && typeof text === 'string' ? withValue(values, variable, change(text)) : undefined
          })
        : [],
    )
    return [
      ...times(OPPOSITES, [member, ...opposites]),
      ...ofRivals,
      ...ofMembers,
      ...nearMisses,
      ...atEdges,
      ...times(MEMBERS, [member]),
    ]
  }

  /** Values between the nearest runs on either side of one of the rule's limits, if there are any. */
  #atLimit(rule: Rule, evidence: readonly Observation[], settled: Set<string>): Values | undefined {
    for (const test of rule.filter((each): each is LimitTest => 'limit' in each)) {
      const { outside, inside } = this.#learner.sidesOf(test, rule, evidence)
      const key = `${wordsOf(test)} ${outside} ${inside}`
      const target = settled.has(key) ? undefined : nextTarget(test.feature, outside, inside)
      settled.add(key)
      const values = target !== undefined && this.#nearest(test, rule, target, [outside, inside])
      if (values) return values
    }
    return undefined
  }

  #nearest(test: LimitTest, rule: Rule, target: number, sides: number[]): Values | undefined {
    const { feature } = test
    const others = rule.filter((other) => other !== test)
    const starts = this.#lab.observations.filter((each) => fails(each) && holds(rule, each.values))
    const found: { values: Values; miss: number }[] = []
    for (let count = 0; count < TRIES_AT_TARGET && starts.length > 0; count++) {
      const start = redrawn(this.#random.pick(starts).values, count % 2 ? feature.on : [], this.#random)
      const values = feature.solve?.(start, target, this.#random) ?? start
      const value = feature.of(values)
      if (value === target && holds(others, values)) return values
      // Code that computes the same in another order may round to the other side.
      const isBetween =
        sides.every((side) => Math.abs(value - side) > 1e-6) &&
        Math.min(...sides) < value &&
        value < Math.max(...sides)
      const miss = Math.abs(value - target)
      if (isBetween && miss > 1e-6 && holds(others, values)) found.push({ values, miss })
    }
    return found.sort((a, b) => a.miss - b.miss)[0]?.values
  }
}

/** It is no title of a bug, but a fit to the runs. An alternative must be simpler. */
function isContrived(rule: Rule, earlier: readonly Rule[]): boolean {
  const most = COSTLIEST.slice(0, variablesOf(rule).length).at(-1) ?? 0
  const cost = rule.reduce((total, { feature }) => total + feature.cost, 0)
  return cost > most || (earlier.length > 0 && costOf(rule) > COSTLIEST_ALTERNATIVE)
}

function covers(rules: readonly Rule[], { values }: Observation): boolean {
  return rules.some((rule) => holds(rule, values))
}
