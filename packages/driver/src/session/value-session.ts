import { resolve } from 'node:path'
import {
  type CheckedPattern,
  Gate,
  type Node,
  type Question,
  Random,
  type SamplingName,
  search,
  usageError,
} from '@boildown/core'
import {
  exceededLimit,
  type FormatHints,
  hasSecret,
  Inputs,
  loadGrammar,
  noteEnvFiles,
  placeOf,
  requireMatch,
  StandIns,
} from '@boildown/formats'
import { cacheFor } from './cache.ts'
import { readCorpus } from './corpus.ts'
import { readKnownCause, storeKnownCause } from './known-cause.ts'
import type {
  Answer,
  Generalization,
  Input,
  Outcome,
  ReducedInput,
  Reduction,
  Session,
  SessionOptions,
  Trial,
} from './session-types.ts'

const NO_CONTENT = /^(?:|\[\]|\{\}|new (?:Map|Set)\(\))$/

/** Puts the engine behind plain values, so that no driver has to know about trees. */
export function startSession(inputs: Input[], options: SessionOptions): Session {
  requireWithinLimits(inputs)
  const { format, timeLimit, root: folder = '' } = options
  const grammar = options.grammar
    ? loadGrammar(options.grammar, () => cacheFor(resolve(folder)), folder)
    : undefined
  if (grammar) requireMatch(grammar, inputs)
  noteEnvFiles(folder)
  const sources = inputs.map((input) => ({ ...input, format, grammar, timeLimit }))
  const [original, standIns] = StandIns.around((rewrite) => Inputs.read(sources, rewrite))
  return sessionOn({ inputs, original, standIns, grammar }, options)
}

interface Reading extends Pick<FormatHints, 'grammar'> {
  inputs: Input[]
  original: Inputs
  standIns: StandIns
}

function sessionOn(reading: Reading, options: SessionOptions): Session {
  const { inputs, original, standIns, grammar } = reading
  const { format, seed, generalize, deleteOnly = false, realm = globalThis } = options
  const { algorithm = 'auto', tuning = {}, root: folder = '', rechecks } = options
  const { hide, restore, label } = standIns
  const valuesOf = (root: Node): unknown[] => inputsOf(root).values(realm, restore)
  const shown = (root: Node): string[] => inputsOf(root).shown().map(label)
  const gate = new Gate(original, options.speculative)
  const corpus = readCorpus([tuning.corpus ?? []].flat().map((path) => resolve(folder, path)))
  const examples = corpus.map((example) => Inputs.read([{ ...example, format, grammar }], hide))
  const settings = { ...tuning, examples }
  const knownCauses = options.knownCauses?.map((each) => readKnownCause(each, { format, grammar }))
  let sampling: SamplingName = 'full'

  function trialOf({ candidate, purpose, isRisky, holeValues }: Question): Trial {
    const root = inputsOf(candidate)
    return {
      key: root.hash.toString(36),
      purpose,
      isRisky,
      holeValues,
      values: () => valuesOf(root),
      text: () => restore(root.flatText()),
    }
  }

  function reductionOf(root: Inputs): Reduction {
    let reduced: ReducedInput[] | undefined
    return {
      key: root.hash.toString(36),
      sizeBefore: original.characters,
      sizeAfter: root.characters,
      unit: original.areBytes ? 'byte' : undefined,
      get inputs(): ReducedInput[] {
        reduced ??= root.views().map((view, index) => ({
          ...view,
          shown: label(view.shown),
          isEmptied:
            NO_CONTENT.test(view.shown) && root.children[index]?.hash !== original.children[index]?.hash,
          keptFrom: standIns.shiftsLines ? [] : view.keptFrom.map(label),
          value: () => valuesOf(root)[index],
        }))
        return reduced
      },
    }
  }

  function generalizationOf({ pattern, alternative, samples }: CheckedPattern): Generalization {
    const all = alternative ? [pattern, alternative] : [pattern]
    const random = new Random(`samples ${seed}`)
    return {
      shown: shown(pattern.shown()),
      clauses: [
        pattern.clause,
        alternative && `or ${shown(alternative.shown()).join(', ')}`,
        alternative?.clause,
      ].flatMap((clause) => (clause ? label(clause) : [])),
      isPartial: all.every(({ isPartial }) => isPartial),
      saysMore: all.some(({ saysMoreThanMinimal }) => saysMoreThanMinimal),
      samples,
      holes: all.flatMap((each) => [...each.labels().values()]).map(label),
      allowsMore: pattern.allowsMore,
      sample: (count) => Array.from({ length: count }, () => valuesOf(random.pick(all).sample(random))),
      find(values) {
        const sources = values.map((value, index) => ({ value, name: inputs[index]?.name ?? '' }))
        const input = Inputs.read(sources, hide)
        const match = pattern.find(input) ?? alternative?.find(input)
        return match && { places: match.found.map(placeOf), values: () => valuesOf(match.instance) }
      },
    }
  }

  function* trials(through: Gate): Generator<Trial, Outcome, Answer> {
    const questions = search(through, {
      seed,
      generalize,
      deleteOnly,
      algorithm,
      samples: tuning.samples,
      sampling: () => sampling,
      settings,
      hint: options.hint,
      refusal: options.refusal,
      constants: new Map(options.constants),
      knownCauses,
      rechecks,
    })
    let step = questions.next()
    while (!step.done) step = questions.next(yield trialOf(step.value))
    const { minimal, confirmed, complete, generalized, rechecked, passing } = step.value
    return {
      ...reductionOf(inputsOf(minimal)),
      confirmed,
      complete,
      knownCause() {
        const openings = generalized?.pattern.stored() ?? []
        // A secret must not be stored, and its stand-in means nothing to another search.
        const hasOne = hasSecret([...shown(minimal), label(JSON.stringify(openings))].join('\n'))
        return hasOne ? undefined : storeKnownCause(inputsOf(minimal), openings)
      },
      originals: () => original.stretches(inputsOf(minimal)).map((stretches) => stretches.map(label)),
      ...(generalized && { pattern: { ...generalizationOf(generalized), rechecked } }),
      ...(passing && { passes: shown(passing) }),
    }
  }

  return {
    original: trialOf({ candidate: original, purpose: 'reduce' }),
    search: trials(gate),
    speculate: () => trials(gate.fork()),
    restart: (changes) => sessionOn(reading, { ...options, ...changes }),
    best: () => reductionOf(inputsOf(gate.best)),
    setSampling(name) {
      sampling = name
    },
    statistics: () => Object.fromEntries(gate.statistics),
    malformed: () => gate.malformed,
  }
}

/** No edit replaces the root, so every candidate is of its class. */
function inputsOf(root: Node): Inputs {
  return root as Inputs
}

function requireWithinLimits(inputs: readonly Input[]): void {
  const excess = exceededLimit(inputs.map(({ value }) => value))
  const names = inputs.map(({ name }) => name).join(' with ')
  if (excess) throw usageError(`${names} is too large: it has ${excess}. Cut it down first.`, RangeError)
}
