// A draft with a condition, which is learnt again when an input that passes turns out to meet it.
import type { Explored } from '../conditions/exploration.ts'
import { Inquiry } from '../conditions/inquiry.ts'
import type { Lab } from '../conditions/lab.ts'
import type { Search } from '../gate.ts'
import { Condition } from './condition.ts'
import { GeneralizerContext } from './context.ts'
import { Draft } from './draft.ts'
import type { Fill } from './hole-site.ts'

const MOST_RETRIES = 3
const MOST_FALSE_MATCHES = 3
/** A condition that leaves more of the failing runs unexplained has missed the point. */
const MOST_UNEXPLAINED = 0.3

export class ConditionDraft {
  readonly #plain: GeneralizerContext
  readonly #lab: Lab
  readonly #explored: Explored
  readonly #inquiry: Inquiry
  #draft: Draft | undefined
  #retries = 0

  constructor(plain: GeneralizerContext, lab: Lab, explored: Explored) {
    this.#plain = plain
    this.#lab = lab
    this.#explored = explored
    this.#inquiry = new Inquiry(lab, explored, plain.random)
  }

  *learn(): Search<Draft | undefined> {
    const { gate, random, sampling } = this.#plain
    const rules = yield* this.#inquiry.rules()
    this.#draft = undefined
    // A list is drawn from the original's few items, so a rule that fits only most runs may rest on those.
    const hasList = this.#explored.variables.some(({ kind }) => kind === 'list')
    if (rules.length === 0 || this.#inquiry.unexplainedBy(rules) > (hasList ? 0 : MOST_UNEXPLAINED))
      return undefined
    const condition = new Condition(this.#lab, this.#explored, rules)
    this.#draft = new Draft(new GeneralizerContext(gate, random, sampling, condition))
    let left = MOST_FALSE_MATCHES
    for (const { fills } of this.#draft.pattern().falseMatches()) {
      if (yield* this.#isRefutedBy(fills)) return yield* this.learn()
      if (--left === 0) break
    }
    yield* this.#draft.findHoles()
    return this.#draft
  }

  *check(): ReturnType<Draft['check']> {
    const result = this.#draft && (yield* this.#draft.check())
    if (!result || 'pattern' in result || !(yield* this.#isRefutedBy(result.fills))) return result
    yield* this.learn()
    return yield* this.check()
  }

  /** Runs the variables' values among `fills`, as long as there are retries left. */
  *#isRefutedBy(fills: readonly Fill[]): Search<boolean> {
    if (this.#retries === MOST_RETRIES) return false
    this.#lab.allow(this.#plain.sampling.conditions / 3)
    const bindings = new Map(fills.map(({ holeSite, node }) => [holeSite, node]))
    const verdict = yield* this.#lab.run(this.#draft?.context.condition?.valuesIn(bindings))
    if (verdict === 'fails' || !verdict) return false
    this.#retries++
    return true
  }
}
