import {
  type CheckedPattern,
  conclude,
  Gate,
  isSmaller,
  type Node,
  Random,
  type Search,
} from '@boildown/core'
import {
  type Choice,
  Generation,
  greduce,
  offerHoles,
  type Replay,
  reduceChoices,
  type Source,
  saveChoices,
  ValuePattern,
} from '@boildown/generators'
import { GeneratedValues } from './generated-values.ts'
import type {
  Answer,
  Generalization,
  Outcome,
  Reduction,
  SearchChanges,
  SerialSession,
  SessionOptions,
  Trial,
} from './session-types.ts'

/** A failure of generated values. */
export interface Subject {
  source: Source
  /** Makes the failing values again, and records how. */
  record(): Replay
  /** What another shrinker made of them, with its choices where they are known. The result is never bigger. */
  fastCheckResult?: { values(): unknown[]; choices: Choice | undefined } | undefined
}

type Trials<Result> = Generator<Trial, Result, Answer>

/** Like `startSession`, for values that are reduced by way of their generator. If the test itself draws, `original` must be run first. */
export function startGeneratedSession(subject: Subject, options: SessionOptions): SerialSession {
  return new GeneratedSession(subject, options)
}

class GeneratedSession implements SerialSession {
  readonly original: Trial
  readonly search = this.#search()
  readonly #subject: Subject
  readonly #options: SessionOptions
  readonly #first: GeneratedValues
  /** Those that were run, by the hash of their choices. */
  readonly #generated = new Map<number, GeneratedValues>()
  /** By the hash of the values, since many choices make the same. */
  readonly #verdicts = new Map<number | undefined, Answer>()
  #recording: Replay | undefined
  #gate: Gate | undefined

  constructor(subject: Subject, options: SessionOptions, earlier?: GeneratedSession) {
    this.#subject = subject
    this.#options = options
    this.#first = earlier ? earlier.#first : new GeneratedValues(subject.record)
    if (earlier) this.#recording = earlier.#record()
    this.original = this.#first.trial('reduce', 'original')
  }

  restart(changes: SearchChanges): SerialSession {
    return new GeneratedSession(this.#subject, { ...this.#options, ...changes }, this)
  }

  best(): Reduction {
    return (this.#gate ? this.#valuesOf(this.#gate.best) : this.#first).reduction(this.#first)
  }

  statistics(): ReturnType<NonNullable<SerialSession['statistics']>> {
    return Object.fromEntries(this.#gate?.statistics ?? [])
  }

  get learnsFromRuns(): boolean {
    return this.#recording?.isLazy ?? false
  }

  *#search(): Trials<Outcome> {
    const { fastCheckResult } = this.#subject
    const {
      algorithm = 'auto',
      tuning: { trace = algorithm === 'ddmin' ? 'sequence' : 'tree', alignment = 're-align' } = {},
      seed,
      generalize,
      rechecks,
    } = this.#options
    const start = yield* this.#firstFailing([fastCheckResult?.choices, this.#record().choices(true)])
    const gate = start && new Gate(start)
    this.#gate = gate
    const reducer = algorithm === 'auto' ? reduceChoices : greduce
    if (gate) yield* this.#answering(reducer(gate, { trace, alignment }))

    const theirs = fastCheckResult && new GeneratedValues(() => ({ values: fastCheckResult.values() }))
    const ours = gate ? this.#valuesOf(gate.best) : this.#first
    if (theirs?.isSmallerThan(ours) && (yield* this.#confirms(theirs)))
      return this.#outcome(theirs, true, gate?.stopped === false)
    if (!gate) return this.#outcome(ours, yield* this.#confirms(ours), false)

    const best = gate.best as Generation
    if (generalize && !gate.stopped) offerHoles(best)
    const found = yield* this.#answering(
      conclude(gate, {
        seed,
        generalize,
        deleteOnly: false,
        rechecks,
        samples: this.#options.tuning?.samples,
      }),
    )
    return {
      ...this.#outcome(ours, found.confirmed, found.complete),
      choices: saveChoices(best.choices),
      ...(found.generalized && {
        pattern: { ...this.#generalizationOf(found.generalized, ours), rechecked: found.rechecked },
      }),
      ...(found.passing && { passes: this.#valuesOf(found.passing).shown() }),
    }
  }

  #record(): Replay {
    this.#recording ??= (this.#first.lastRun as Replay | undefined) ?? this.#subject.record()
    this.#first.noteRun()
    return this.#recording
  }

  *#firstFailing(guides: (Choice | undefined)[]): Trials<Generation | undefined> {
    for (const guide of guides) {
      const generation = guide && new Generation(this.#subject.source, guide)
      if (!generation?.isWellFormed()) continue
      if (this.#isOriginal(generation)) return generation
      if ((yield* this.#run(generation, 'reduce')) === 'fails') return generation
    }
    return undefined
  }

  #isOriginal({ measure }: Generation): boolean {
    return measure?.hash !== undefined && measure.hash === this.#first.measure.hash
  }

  *#confirms(generated: GeneratedValues): Trials<boolean> {
    const answer = yield generated.trial('confirm', generated === this.#first ? 'original' : 'fast-check')
    generated.noteRun()
    return answer === 'fails'
  }

  *#answering<Result>(questions: Search<Result>): Trials<Result> {
    let step = questions.next()
    while (!step.done) {
      const { candidate, purpose } = step.value
      const hash = (candidate as Generation).measure?.hash
      const isNew = purpose === 'reduce' && candidate !== this.#gate?.best
      const known = isNew && hash !== undefined ? this.#verdicts.get(hash) : undefined
      const answer = known ?? (yield* this.#run(candidate as Generation, purpose))
      // What was drawn during the run may have made it no smaller after all.
      const isNoGain = isNew && answer === 'fails' && !isSmaller(candidate, this.#gate?.best ?? candidate)
      step = questions.next(isNoGain ? 'unresolved' : answer)
    }
    return step.value
  }

  *#run(generation: Generation, purpose: Trial['purpose']): Trials<Answer> {
    const generated = this.#valuesOf(generation)
    const answer = yield generated.trial(
      purpose,
      this.#isOriginal(generation) ? 'original' : generation.hash.toString(36),
    )
    const ran = generated.lastRun as Replay | undefined
    generated.noteRun()
    if (generation.isLazy && ran && answer === 'fails' && purpose === 'reduce')
      generation.choices = ran.choices(true)
    if (answer !== 'stop') this.#verdicts.set(generation.measure?.hash, answer)
    if (generated.hasTranscripts) this.#generated.set(generation.hash, generated)
    return answer
  }

  #valuesOf(node: Node): GeneratedValues {
    const generation = node as Generation
    const known = this.#generated.get(generation.hash)
    if (known) return known
    const generated = new GeneratedValues(() => generation.replay())
    if (generation === this.#gate?.best) this.#generated.set(generation.hash, generated)
    return generated
  }

  #outcome(generated: GeneratedValues, confirmed: boolean, complete: boolean): Outcome {
    // Generated values are made anew, so no part of them is a part of the first.
    const originals = (): string[][] => this.#first.inputs.shown().map((shown) => [shown])
    return { ...generated.reduction(this.#first), confirmed, complete, originals }
  }

  #generalizationOf({ pattern, samples }: CheckedPattern, minimal: GeneratedValues): Generalization {
    const random = new Random(`samples ${this.#options.seed}`)
    const seen = new ValuePattern(minimal.inputs, (pattern.shown() as Generation).targetChoices)
    return {
      shown: minimal.shown(seen.shown()),
      clauses: [],
      isPartial: false,
      saysMore: pattern.saysMoreThanMinimal,
      samples,
      holes: [...pattern.labels().values()],
      allowsMore: false,
      sample: (count) =>
        Array.from({ length: count }, () => (pattern.sample(random) as Generation).replay().values),
      // A generated value matches as a whole, or not at all.
      find: (values) =>
        seen.matches(values) ? { places: values.map(() => ''), values: () => values } : undefined,
    }
  }
}
