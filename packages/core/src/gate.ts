import { type Granularity, isSmaller, type Node } from './node.ts'
import { Refusals, type Trust } from './refusals.ts'
import { Trail } from './trail.ts'
import { applyEdits, type Edit, type Edited, fold, isWellFormed, withChangedChildren } from './tree.ts'

export type Verdict = 'fails' | 'passes' | 'unresolved'
export type Answer = Verdict | 'stop'

export interface Question {
  readonly candidate: Node
  readonly purpose: 'reduce' | 'confirm' | 'generalize' | 'recheck'
  /** It may well run for ever, so a driver that could not stop it should call it unresolved. */
  readonly isRisky?: boolean
  /** The numbers that stand in its holes. A hole is the same object in every question. */
  readonly holeValues?: readonly { hole: object; numericValue: number }[]
}

/** A search never runs a test: it yields questions and is told the answers. */
export type Search<Result> = Generator<Question, Result, Answer>

/** Candidates in order of preference, each as edits of the best tree so far. */
export type Try = Iterable<readonly Edit[]>

/** What a pass is: it yields tries, and is told whether one of the candidates was accepted. */
export type Proposals<Result = void> = Generator<Try, Result, boolean>

/** Tells whether a tree still fails with these edits. If so, it has become the best. */
export type Attempt = (edits: readonly Edit[]) => Search<boolean>

export interface PassStatistics {
  runs: number
  accepted: number
  /** In characters. */
  gain: number
}

/** How the gate treats the candidates of one stage of the default reducer. */
export interface Policy {
  readonly trust: Trust
  /** Its edits change names and layout, which seldom frees anything else. */
  readonly isCosmetic?: boolean
  /** How many misses an unresolved candidate counts as. */
  readonly unresolvedCost?: number
}

/** The gate at the end of a step, and what the step returned. */
interface Milestone {
  readonly state: Pick<Gate, 'best' | 'runs' | 'accepted' | 'misses' | 'refusals'>
  readonly verdictCount: number
  readonly result: unknown
}

/** Above this size a parse costs about as much as a run, so only candidates that fail are parsed. */
const CHECK_FIRST_SIZE = 20_000

/** The one place where a candidate becomes the best: it is smaller, new, well formed, and fails. */
export class Gate {
  best: Node
  stopped = false
  runs = 0
  accepted = 0
  /** Runs since a candidate was last accepted. */
  misses = 0
  /** Without one, only the cache by content spares a run. */
  policy: Policy | undefined
  refusals: Refusals
  /** Candidates that their own format refused, which saved a run. */
  malformed = 0
  /** Makes `editing` run content that was run before, to show what the cache is worth. */
  isForgetful = false
  readonly statistics = new Map<string, PassStatistics>()
  private readonly verdicts = new Map<number, Verdict | 'malformed'>()

  readonly original: Node
  private trail: Trail<Milestone> | undefined
  /** In a fork, the verdicts that it has yet to reach, oldest first. */
  private inherited: Iterator<[number, Verdict | 'malformed'], undefined> | undefined

  /** A `forkable` gate keeps more in memory, and so its forks catch up quickly. */
  constructor(original: Node, forkable = false) {
    this.original = original
    this.best = original
    this.refusals = new Refusals(original)
    this.verdicts.set(original.hash, 'fails')
    if (forkable) this.trail = new Trail()
  }

  /** A gate on which the same search starts again, and skips the steps that this one has finished. */
  fork(): Gate {
    const fork = new Gate(this.original)
    fork.trail = this.trail?.copy()
    fork.inherited = this.verdicts.entries()
    return fork
  }

  /** Work that a fork may skip: all that it leaves behind is its result and the state of the gate. */
  *step<Result>(work: Search<Result>): Search<Result> {
    const step = this.trail?.begin()
    if (step?.end) return this.skipTo(step.end) as Result
    const result = yield* work
    step?.finish(this.milestone(result))
    return result
  }

  /** Runs a pass to its end, or until the search is stopped. */
  drive(pass: string, proposals: Proposals): Search<void> {
    return this.step(this.attemptAll(pass, proposals))
  }

  private *attemptAll(pass: string, proposals: Proposals): Search<void> {
    let step = proposals.next()
    while (!step.done && !this.stopped) {
      const { runs, best } = this
      const accepted = yield* this.attempt(step.value)
      const tally = this.statistics.get(pass) ?? { runs: 0, accepted: 0, gain: 0 }
      tally.runs += this.runs - runs
      tally.accepted += Number(accepted)
      tally.gain += best.size - this.best.size
      this.statistics.set(pass, tally)
      step = proposals.next(accepted)
    }
  }

  /** For a search whose edits all apply to the tree that is the best now, whatever is accepted later. */
  editing(): Attempt {
    const base = this.best
    return (edits) => this.consider(applyEdits(base, edits))
  }

  /** Tries a well-formed tree that was made apart from the best one. */
  offer(root: Node): Search<boolean> {
    return this.consider({ root, rebuilt: [] })
  }

  /** The verdict on any candidate, smaller or not. It costs a run only the first time. */
  *probe(
    candidate: Node,
    purpose: Question['purpose'],
    risk?: Pick<Question, 'isRisky' | 'holeValues'>,
  ): Search<Answer> {
    const known = this.verdictOn(candidate)
    if (known) return known
    if (this.stopped) return 'stop'
    const answer = yield { candidate, purpose, ...risk }
    if (answer === 'stop') this.stopped = true
    else {
      this.runs++
      this.misses += answer === 'unresolved' ? (this.policy?.unresolvedCost ?? 1) : 1
      this.verdicts.set(candidate.hash, answer)
    }
    return answer
  }

  verdictOn(candidate: Node): Verdict | undefined {
    const known = this.verdicts.get(candidate.hash)
    return known === 'malformed' ? 'unresolved' : known
  }

  /** Changes how the best tree is cut into nodes, and not what it holds. */
  reread(grain: Granularity): void {
    this.recastTexts((text) => text.reread?.(grain))
  }

  /** From here on, any text is well formed. */
  forgetLanguages(): void {
    this.recastTexts((text) => text.asPlainText?.())
  }

  private recastTexts(recast: (text: Node) => Node | undefined): void {
    const step = this.trail?.begin()
    if (step?.end) return void this.skipTo(step.end)
    this.best = fold<Node, Node>(
      this.best,
      (node) => (node.reread ? [] : node.children),
      (node, children) => recast(node) ?? withChangedChildren(node, children),
    )
    step?.finish(this.milestone())
  }

  private milestone(result?: unknown): Milestone {
    const { best, runs, accepted, misses, refusals } = this
    return { state: { best, runs, accepted, misses, refusals }, verdictCount: this.verdicts.size, result }
  }

  private skipTo({ state, verdictCount, result }: Milestone): unknown {
    Object.assign(this, state)
    while (this.verdicts.size < verdictCount) {
      const entry = this.inherited?.next().value
      if (!entry) break
      this.verdicts.set(...entry)
    }
    return result
  }

  private *attempt(candidates: Try): Search<boolean> {
    for (const edits of candidates) {
      if (yield* this.admit(applyEdits(this.best, edits))) return true
      if (this.stopped) break
    }
    return false
  }

  /** Edits that change nothing succeed, as they do when a test is run on them. */
  private *consider(edited: Edited): Search<boolean> {
    const { root } = edited
    if (this.isForgetful) this.verdicts.delete(root.hash)
    if (root.hash !== this.best.hash) return yield* this.admit(edited)
    return (yield* this.probe(root, 'reduce')) === 'fails'
  }

  private *admit(edited: Edited): Search<boolean> {
    const { root } = edited
    const { policy, refusals } = this
    if (!isSmaller(root, this.best) || this.verdicts.has(root.hash)) return false
    const change = policy && refusals.changeTo(root)
    if (change && refusals.rulesOut(change, policy.trust)) return false
    const answer = yield* this.judge(edited)
    if (answer !== 'fails') {
      if (change && answer !== 'malformed') this.refusals = refusals.with(change, answer === 'passes')
      return false
    }
    this.best = root
    this.refusals = refusals.after(root, change, policy?.isCosmetic ?? false)
    this.accepted++
    this.misses = 0
    return true
  }

  private *judge(edited: Edited): Search<Answer | 'malformed'> {
    const { root } = edited
    const checkFirst = root.size <= CHECK_FIRST_SIZE
    if (!checkFirst || isWellFormed(edited)) {
      const answer = yield* this.probe(root, 'reduce')
      if (answer !== 'fails' || checkFirst || isWellFormed(edited)) return answer
    }
    this.verdicts.set(root.hash, 'malformed')
    this.malformed += Number(checkFirst)
    return 'malformed'
  }
}
