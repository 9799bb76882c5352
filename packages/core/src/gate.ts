import { CheckpointLog } from './checkpoint-log.ts'
import { type Control, type Granularity, isSmaller, type Node, type Objection, type Verdict } from './node.ts'
import { RejectedEdits, type RetryPolicy } from './rejected-edits.ts'
import { applyEdits, type Edit, type Edited, fold, isWellFormed, withChangedChildren } from './tree.ts'

export type Answer = Verdict | 'stop'

export interface Question {
  readonly candidate: Node
  readonly purpose: 'reduce' | 'control' | 'confirm' | 'generalize' | 'recheck'
  /** The candidate may run for ever. A driver that cannot interrupt a run should answer `unresolved`. */
  readonly isRisky?: boolean
  /** The number that fills each hole of a sample. A hole is the same object in every question. */
  readonly holeValues?: readonly { hole: object; numericValue: number }[]
}

/** A search never runs a test: it yields questions and is told the answers. */
export type Search<Result> = Generator<Question, Result, Answer>

/** Candidates in order of preference, each as edits of the best tree so far. */
export type Try = Iterable<readonly Edit[]>

/** A running pass: it yields tries, and is told whether one of the candidates was accepted. */
export type Proposals<Result = void> = Generator<Try, Result, boolean>

/** Tests the tree with these edits made. If it still fails, it becomes the best and the result is true. */
export type TryEdits = (edits: readonly Edit[]) => Search<boolean>

export interface PassStatistics {
  runs: number
  accepted: number
  /** In characters. */
  gain: number
}

/** How the gate treats the candidates of one stage of the default reducer. */
export interface StagePolicy {
  readonly retryPolicy: RetryPolicy
  /** The stage only changes names and layout, so edits that were rejected before it would be rejected again. */
  readonly isCosmetic?: boolean
  /** How many misses an unresolved candidate counts as. */
  readonly unresolvedCost?: number
}

/** What a step of a search changes in the gate, apart from the verdicts. */
interface State {
  best: Node
  runs: number
  accepted: number
  misses: number
  rejectedEdits: RejectedEdits
  /** The smallest candidates that passed. */
  passed: readonly Node[]
}

/** The gate at the end of a step, and what the step returned. */
interface Checkpoint {
  readonly state: State
  readonly verdictCount: number
  readonly result: unknown
}

/** Above this size a parse costs about as much as a run, so only candidates that fail are parsed. */
const CHECK_FIRST_SIZE = 20_000
/** In characters: the passing inputs that are kept. A pattern is looked for in each, which costs a parse. */
const MOST_PASSED = 200_000
const LEAST_MATCH_COST = 500

/** The one place where a candidate becomes the best: it is smaller, new, well formed, fails, and leaves the controls passing. */
export class Gate {
  readonly original: Node
  #state: State
  #stopped = false
  #malformed = 0
  #usesCache = true
  #policy: StagePolicy | undefined
  #controls: readonly Control[] = []
  readonly #statistics = new Map<string, PassStatistics>()
  readonly #verdicts = new Map<number, Verdict | 'malformed'>()
  #checkpoints: CheckpointLog<Checkpoint> | undefined
  /** In a fork: the verdicts of the parent gate that it has yet to reach, oldest first. */
  #inherited: Iterator<[number, Verdict | 'malformed'], undefined> | undefined

  /** A `forkable` gate keeps checkpoints, so that its forks catch up quickly. */
  constructor(original: Node, forkable = false) {
    this.original = original
    const rejectedEdits = new RejectedEdits(original)
    this.#state = { best: original, runs: 0, accepted: 0, misses: 0, rejectedEdits, passed: [] }
    this.#verdicts.set(original.hash, 'fails')
    if (forkable) this.#checkpoints = new CheckpointLog()
  }

  get best(): Node {
    return this.#state.best
  }
  get runs(): number {
    return this.#state.runs
  }
  get accepted(): number {
    return this.#state.accepted
  }
  /** Runs since a candidate was last accepted, or the policy was set. */
  get misses(): number {
    return this.#state.misses
  }
  /** Inputs that were seen to pass, the smallest first. */
  get passed(): readonly Node[] {
    return this.#state.passed
  }
  get stopped(): boolean {
    return this.#stopped
  }
  /** How many candidates their own format rejected, each of which saved a run. */
  get malformed(): number {
    return this.#malformed
  }
  get statistics(): ReadonlyMap<string, Readonly<PassStatistics>> {
    return this.#statistics
  }

  notePassed(inputs: readonly Node[]): void {
    let room = MOST_PASSED
    const all = [...new Set([...this.passed, ...inputs])].sort((a, b) => a.size - b.size)
    this.#state.passed = all.filter(({ size }) => {
      room -= size + LEAST_MATCH_COST
      return room >= 0
    })
  }

  stop(): void {
    this.#stopped = true
  }

  /** Without a policy, only the cache by content saves a run. */
  setPolicy(policy: StagePolicy | undefined): void {
    this.#policy = policy
    this.#state.misses = 0
  }

  get controls(): readonly Control[] {
    return this.#controls
  }

  /** The controls' inputs, with the edits that led to the best. */
  get passingControls(): Node[] {
    const inputs = this.#controls.flatMap((control) => control.withEditsOf?.(this.best) ?? [])
    return inputs.filter((input) => this.verdictOn(input) === 'passes')
  }

  /** From now on, a candidate that fails is accepted only if its edits are harmless to this control. */
  addControl(control: Control): void {
    this.#controls = [...this.#controls, control]
  }

  /** Makes `editing` run content that was run before, to measure what the cache is worth. */
  disableCache(): void {
    this.#usesCache = false
  }

  /** A gate on which the same search can start again, skipping the steps that this one has finished. */
  fork(): Gate {
    const fork = new Gate(this.original)
    fork.#checkpoints = this.#checkpoints?.copy()
    fork.#inherited = this.#verdicts.entries()
    return fork
  }

  /** Runs `work` as a step that a fork may skip. Its only effects may be its result and the gate's state. */
  *step<Result>(work: Search<Result>): Search<Result> {
    const step = this.#checkpoints?.begin()
    if (step?.end) return this.#skipTo(step.end) as Result
    const result = yield* work
    step?.finish(this.#checkpoint(result))
    return result
  }

  /** Runs a pass to its end, or until the search is stopped. */
  drive(pass: string, proposals: Proposals): Search<void> {
    return this.step(this.#attemptAll(pass, proposals))
  }

  *#attemptAll(pass: string, proposals: Proposals): Search<void> {
    let step = proposals.next()
    while (!step.done && !this.stopped) {
      const { runs, best } = this
      const accepted = yield* this.#attempt(step.value)
      const tally = this.#statistics.get(pass) ?? { runs: 0, accepted: 0, gain: 0 }
      tally.runs += this.runs - runs
      tally.accepted += Number(accepted)
      tally.gain += best.size - this.best.size
      this.#statistics.set(pass, tally)
      step = proposals.next(accepted)
    }
  }

  /** For an algorithm whose edits all refer to the current best tree, even after some were accepted. */
  editing(): TryEdits {
    const base = this.best
    return (edits) => this.#consider(applyEdits(base, edits))
  }

  /** Tries a well-formed tree that is not an edit of the best one. */
  offer(root: Node): Search<boolean> {
    return this.#consider({ root, rebuilt: [] })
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
    if (answer === 'stop') this.stop()
    else {
      this.#state.runs++
      this.#state.misses += answer === 'unresolved' ? (this.#policy?.unresolvedCost ?? 1) : 1
      this.#verdicts.set(candidate.hash, answer)
      if (answer === 'passes') this.notePassed([candidate])
    }
    return answer
  }

  verdictOn(candidate: Node): Verdict | undefined {
    const known = this.#verdicts.get(candidate.hash)
    return known === 'malformed' ? 'unresolved' : known
  }

  /** Parses every string of the best tree again at this granularity. The content stays the same. */
  reparse(granularity: Granularity): void {
    this.#recastTexts((text) => text.reparse?.(granularity))
  }

  /** Treats every string as plain text from now on, so that any candidate is well formed. */
  forgetLanguages(): void {
    this.#recastTexts((text) => text.asPlainText?.())
  }

  #recastTexts(recast: (text: Node) => Node | undefined): void {
    const step = this.#checkpoints?.begin()
    if (step?.end) return void this.#skipTo(step.end)
    this.#state.best = fold<Node, Node>(
      this.best,
      (node) => (node.isText ? [] : node.children),
      (node, children) => recast(node) ?? withChangedChildren(node, children),
    )
    step?.finish(this.#checkpoint())
  }

  #checkpoint(result?: unknown): Checkpoint {
    return { state: { ...this.#state }, verdictCount: this.#verdicts.size, result }
  }

  #skipTo({ state, verdictCount, result }: Checkpoint): unknown {
    this.#state = { ...state }
    while (this.#verdicts.size < verdictCount) {
      const entry = this.#inherited?.next().value
      if (!entry) break
      this.#verdicts.set(...entry)
    }
    return result
  }

  *#attempt(candidates: Try): Search<boolean> {
    for (const edits of candidates) {
      if (yield* this.#admit(applyEdits(this.best, edits))) return true
      if (this.stopped) break
    }
    return false
  }

  /** Like `#admit`, but edits that change nothing succeed, as they would if the test were run on them. */
  *#consider(edited: Edited): Search<boolean> {
    const { root } = edited
    if (!this.#usesCache) this.#verdicts.delete(root.hash)
    if (root.hash !== this.best.hash) return yield* this.#admit(edited)
    return (yield* this.probe(root, 'reduce')) === 'fails'
  }

  *#admit(edited: Edited): Search<boolean> {
    const { root } = edited
    const policy = this.#policy
    const { rejectedEdits } = this.#state
    const known = this.verdictOn(root)
    // A control that failed was run, but never offered.
    const isNew = known === undefined || (known === 'fails' && root.siblingControls !== undefined)
    if (!isNew || !isSmaller(root, this.best)) return false
    const change = policy && rejectedEdits.changeTo(root)
    if (change && rejectedEdits.rulesOut(change, policy.retryPolicy)) return false
    const objections = this.#controls.flatMap((control) => control.objectionsTo(root))
    const isKnownToHold = (objection: Objection): boolean =>
      objection.every(({ input, verdicts }) => verdicts.some((verdict) => verdict === this.verdictOn(input)))
    if (objections.some(isKnownToHold)) return false
    let answer = yield* this.#judge(edited)
    for (const objection of objections) {
      if (answer === 'fails' && (yield* this.#holds(objection))) answer = 'unresolved'
    }
    if (answer !== 'fails') {
      if (change && answer !== 'malformed')
        this.#state.rejectedEdits = rejectedEdits.with(change, answer === 'passes')
      return false
    }
    this.#state.best = root
    this.#state.rejectedEdits = rejectedEdits.after(root, change, policy?.isCosmetic ?? false)
    this.#state.accepted++
    this.#state.misses = 0
    return true
  }

  *#holds(objection: Objection): Search<boolean> {
    for (const { input, verdicts } of objection) {
      const answer = yield* this.probe(input, 'control')
      if (answer !== 'stop' && !verdicts.includes(answer)) return false
    }
    return true
  }

  *#judge(edited: Edited): Search<Answer | 'malformed'> {
    const { root } = edited
    const checkFirst = root.size <= CHECK_FIRST_SIZE
    if (!checkFirst || isWellFormed(edited)) {
      const answer = yield* this.probe(root, 'reduce')
      if (answer !== 'fails' || checkFirst || isWellFormed(edited)) return answer
    }
    this.#verdicts.set(root.hash, 'malformed')
    this.#malformed += Number(checkFirst)
    return 'malformed'
  }
}
