/** The search for the smallest test: statements first, then links and items, then numbers and texts. */
import type { Node } from '@babel/types'
import { type Answer, type SessionOptions, startSession, type Trial } from '@boildown/driver'
import { holdsNothing, type Scalar, scalarsIn, siblingValueOf, spell } from './literals.ts'
import { closedNodes, type Part } from './parts.ts'
import { sidesOf, wasReached } from './script.ts'
import type { SmallerTest } from './smaller-test.ts'
import { contains } from './source.ts'
import { isAction } from './worth.ts'

export interface StepsPlan {
  /** With no baseline, a candidate must also pass without the step that makes the original fail. */
  control: 'not needed' | 'wanted' | 'required'
  /** The search gives up unless this many actions can go. */
  leastLost: number
  /** Nothing inside these changes. */
  closed: Node[]
  engine: SessionOptions
}

export type Asking<Result> = Generator<Trial, Result, Answer>

/** In characters. A shorter text that is unresolved a few times in a row is a name that the code knows. */
const LONGEST_NAME = 80
const MOST_UNRESOLVED = 3

export class StepSearch {
  best: SmallerTest
  isStopped = false
  /** The step without which the original passes. */
  culprit: Part | undefined
  readonly #plan: StepsPlan
  readonly #trialOf: (test: SmallerTest, purpose: Trial['purpose']) => Trial
  readonly #answers = new Map<string, Answer>()

  constructor(
    original: SmallerTest,
    plan: StepsPlan,
    trialOf: (test: SmallerTest, purpose: Trial['purpose']) => Trial,
  ) {
    this.best = original
    this.#plan = plan
    this.#trialOf = trialOf
    this.#answers.set(trialOf(original, 'reduce').key, 'fails')
  }

  *run(): Asking<void> {
    const original = this.best
    const { control, leastLost } = this.#plan
    yield* this.#dropAssertions()
    if (control !== 'not needed') yield* this.#findCulprit()
    const isControlled = control !== 'required' || this.culprit !== undefined
    if (isControlled) yield* this.#deleteParts(true)
    const { script, left } = this.best
    const lost = original.parts.filter((part) => isAction(part, script) && !left.includes(part))
    if (!isControlled || lost.length < leastLost) {
      this.best = original
      return
    }
    const before = this.best
    yield* this.#reduceScalars()
    if (this.best !== before) yield* this.#deleteParts(false)
  }

  /** What the red run never came to, and the earlier assertions, whose expectations belong to the whole test. */
  *#dropAssertions(): Asking<void> {
    const { script, left } = this.best
    const statements = left.filter(({ kind }) => kind === 'statement')
    const unreached = statements.filter(({ node }) => !wasReached(node, script) && !this.best.isUsed(node))
    const assertions = statements.filter(({ node }) => {
      const expression = node.type === 'ExpressionStatement' ? node.expression : node
      return sidesOf(expression.type === 'AwaitExpression' ? expression.argument : expression, script.source)
    })
    if (yield* this.#cut([...unreached, ...assertions])) return
    const matchers = left.filter(({ kind }) => kind === 'matcher')
    const others = assertions.filter(({ node }) => !matchers.some((each) => contains(node, each.node)))
    if (!(yield* this.#cut([...unreached, ...matchers, ...others]))) yield* this.#cut(unreached)
  }

  *#findCulprit(): Asking<void> {
    const { script, left } = this.best
    for (const part of left.filter((each) => isAction(each, script)).reverse()) {
      if ((yield* this.#ask(this.best.without([part]), 'control')) !== 'passes') continue
      this.culprit = part
      return
    }
  }

  /** Until no single part can go. */
  *#deleteParts(startsWithHalves: boolean): Asking<void> {
    for (
      let halves = startsWithHalves, before: SmallerTest | undefined;
      before !== this.best;
      halves = false
    ) {
      before = this.best
      for (const kind of ['statement', 'matcher', 'link', 'item'] as const) {
        const deepest = Math.max(...this.best.left.map((part) => (part.kind === kind ? part.depth : -1)))
        for (let depth = 0; depth <= deepest; depth++) {
          yield* this.#deleteAmong(
            (part) =>
              part.kind === kind && part.depth === depth && part !== this.culprit && !holdsNothing(part),
            halves,
          )
        }
      }
    }
  }

  /** From the end, since a step may need those before it. */
  *#deleteAmong(isWanted: (part: Part) => boolean, halves: boolean): Asking<void> {
    const free = (): Part[] => this.best.left.filter((part) => isWanted(part) && !this.best.isUsed(part.node))
    for (let size = halves ? free().length >> 1 : 1; size > 1; size = Math.min(size, free().length) >> 1) {
      const parts = free()
      for (let end = parts.length; end > 1; end -= size)
        yield* this.#cut(parts.slice(Math.max(0, end - size), end))
    }
    for (const part of this.best.left.filter(isWanted).reverse()) {
      if (this.best.holds(part.node)) yield* this.#cut([part])
    }
  }

  *#cut(parts: Part[]): Asking<boolean> {
    const { best } = this
    const candidate = parts.length > 0 ? best.without(parts) : undefined
    if (!candidate || (yield* this.#judge(candidate)) !== 'fails') return false
    // A key is the culprit if the test passes with a sibling's value in it, however it fails without the key.
    const swaps = parts.map((part) => siblingValueOf(part, best)).filter((swap) => swap !== undefined)
    if (swaps.length > 0 && (yield* this.#ask(best.withTexts(swaps), 'control')) === 'passes') return false
    this.best = candidate
    return true
  }

  *#judge(candidate: SmallerTest): Asking<Answer> {
    const { culprit } = this
    if (culprit && !candidate.left.includes(culprit)) return 'unresolved'
    const answer = yield* this.#ask(candidate, 'reduce')
    if (answer !== 'fails' || !culprit) return answer
    return (yield* this.#ask(candidate.without([culprit]), 'control')) === 'passes' ? 'fails' : 'unresolved'
  }

  *#ask(candidate: SmallerTest | undefined, purpose: Trial['purpose']): Asking<Answer> {
    if (this.isStopped) return 'stop'
    if (!candidate) return 'unresolved'
    const trial = this.#trialOf(candidate, purpose)
    const answer = this.#answers.get(trial.key) ?? (yield trial)
    this.#answers.set(trial.key, answer)
    this.isStopped = answer === 'stop'
    return answer
  }

  *#reduceScalars(): Asking<void> {
    const start = this.best
    const { source } = start.script
    const scalars = [...scalarsIn(start, [...closedNodes(start.script), ...this.#plan.closed])]
    if (scalars.length === 0) return
    const testWith = (values: unknown[]): SmallerTest =>
      start.withTexts(
        scalars.flatMap(([original, nodes], index) =>
          nodes
            .filter(() => values[index] !== original)
            .map((node) => [node, spell(values[index] as Scalar, source.textOf(node))] as const),
        ),
      )
    const inputs = scalars.map(([value]) => ({ name: 'literal', value }))
    const session = startSession(inputs, { ...this.#plan.engine, generalize: false, rechecks: false })
    const bestValues = (): unknown[] => session.best().inputs.map((input) => input.value())
    const unresolved = scalars.map(() => 0)
    const isName = (index: number): boolean =>
      (unresolved[index] ?? 0) >= MOST_UNRESOLVED && String(scalars[index]?.[0]).length < LONGEST_NAME
    for (let step = session.search.next(); !step.done && step.value.purpose !== 'confirm'; ) {
      const [values, current] = [step.value.values(), bestValues()]
      const changed = [...values.keys()].filter((index) => values[index] !== current[index])
      // Zero and the empty text are values of another kind, and ids that differed must still differ.
      const isAllowed =
        values.every(Boolean) && new Set(values).size === values.length && !changed.some(isName)
      const answer = isAllowed ? yield* this.#judge(testWith(values)) : 'unresolved'
      const [only, other] = changed
      if (isAllowed && only !== undefined && other === undefined)
        unresolved[only] = answer === 'unresolved' ? (unresolved[only] ?? 0) + 1 : 0
      step = session.search.next(answer)
      if (answer === 'fails') this.best = testWith(bestValues())
    }
  }
}
