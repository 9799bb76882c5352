import { explore, ownValues } from '../conditions/exploration.ts'
import { Lab } from '../conditions/lab.ts'
import type { Gate, Search } from '../gate.ts'
import type { Node, Template, Variable } from '../node.ts'
import type { Random } from '../random.ts'
import { LARGEST_PATTERN } from './abstraction.ts'
import { otherCulprit, ownForm, through } from './alternative.ts'
import { type CheckedPattern, together } from './check.ts'
import { ConditionDraft } from './condition-draft.ts'
import { GeneralizerContext } from './context.ts'
import { type Checked, Draft } from './draft.ts'
import type { Sampling } from './sampling.ts'
import { failingRest } from './surroundings.ts'

const LARGEST_INPUT = 100_000

/** Of the last check of a second pattern. */
const ALTERNATIVE_SAMPLES = 30

/** The pattern of `gate.best`, and a second one where the original shows another way to fail. */
export function* generalize(
  gate: Gate,
  random: Random,
  sampling: Sampling,
  hint?: string,
): Search<CheckedPattern | undefined> {
  const first = yield* patternOf(gate, random, sampling)
  if (sampling.conditions === 0) return first
  if (!first) {
    const own = isShortText(gate.best) && (yield* ownForm(gate, sampling, hint))
    return own ? yield* through(gate, Infinity, patternOf(own, random, sampling)) : undefined
  }
  const { pattern, samples, context } = first
  const other = yield* pattern.isPartial ? ownForm(gate, sampling, hint) : otherCulprit(context, pattern)
  const fewer = {
    ...sampling,
    final: Math.min(sampling.final, ALTERNATIVE_SAMPLES),
    conditions: pattern.isPartial ? 0 : sampling.conditions / 2,
  }
  const second = other && (yield* through(gate, Infinity, patternOf(other, random, fewer)))
  if (!second || second.pattern.isPartial) return { pattern, samples }
  return { pattern, alternative: second.pattern, samples: together(samples, second.samples) }
}

/** Deleting characters may have run its words together, so that no hole holds. */
const isShortText = ({ size, children }: Node): boolean =>
  size <= 100 && children.some(({ isText }) => isText)

/** Finds the parts of `gate.best` that may be anything, and the condition on the others, and checks them on fresh samples. */
function* patternOf(gate: Gate, random: Random, sampling: Sampling): Search<Checked | undefined> {
  if (gate.best.size > LARGEST_INPUT) return undefined
  const plain = new Draft(new GeneralizerContext(gate, random, sampling))
  yield* plain.findHoles()
  const candidates = yield* candidatesBeside(plain)
  const { holes } = plain
  const checked = yield* firstChecked(candidates)
  // A hole that the last check refuted may be part of a condition, which was not looked for.
  if ([...holes].every(([node, hole]) => plain.holes.get(node) === hole)) return checked
  const later = yield* candidatesBeside(plain)
  return (yield* firstChecked(later.slice(0, later.indexOf(plain)))) ?? checked
}

type Candidate = Pick<Draft, 'check'>

function* firstChecked(candidates: readonly Candidate[]): Search<Checked | undefined> {
  for (const candidate of candidates) {
    const checked = yield* candidate.check()
    if (checked && 'pattern' in checked) return checked
  }
  return undefined
}

/** Drafts with a condition, where that explains more than the holes do. The likeliest comes first. */
function* candidatesBeside(plain: Draft): Search<Candidate[]> {
  const { gate, random, sampling } = plain.context
  const lastRun = gate.runs + sampling.conditions
  const isSmall = plain.isReadable || gate.best.size <= LARGEST_PATTERN
  const templates =
    (isSmall && sampling.conditions > 0 && gate.best.templates?.(gate.original, plain.holes)) || []
  const partial: Candidate[] = []
  const labs = templates.map(
    (template) => new Lab(gate, withConstants(template, sampling), sampling.conditions),
  )
  const [first, second] = labs
  if (
    first &&
    second &&
    !hasList(first) &&
    hasList(second) &&
    (yield* first.run(ownValues(first))) !== 'fails'
  )
    labs.push(labs.shift() as Lab)
  let isPlainWrong = false
  for (const lab of labs) {
    lab.allow(Math.min(lastRun - gate.runs, sampling.conditions * 0.7))
    const explored = yield* explore(lab, random)
    const pattern = plain.pattern()
    const mistakes = lab.observations.filter(
      (each) =>
        each.verdict !== 'unresolved' &&
        (each.verdict === 'fails') !== pattern.matchesStrictly(lab.inputOf(each)),
    ).length
    if (explored && (mistakes > 0 || pattern.isPartial)) {
      const stated = new ConditionDraft(plain.context, lab, explored)
      const draft = yield* stated.learn()
      if (draft && (yield* isWhole(draft))) return [stated, ...partial, plain]
      if (draft && !draft.pattern().isRefuted) partial.push(stated)
      isPlainWrong ||= mistakes > 0
    }
    if (!isPlainWrong && (yield* isWhole(plain))) break
  }
  return partial.length === 0 || (yield* isWhole(plain)) ? [plain, ...partial] : [...partial, plain]
}

function withConstants({ root, variables }: Template, { constants }: Sampling): Template {
  const extended = Array.from(variables, ([node, variable]): [Node, Variable] => {
    const { key = '', kind, seen } = variable
    const others = constants?.get(key)?.filter((value) => typeof value === kind && !seen.includes(value))
    return [node, others?.length ? { ...variable, constants: others } : variable]
  })
  return { root, variables: new Map(extended) }
}

const hasList = ({ sites }: Lab): boolean =>
  [...sites.keys()].some(({ kind, matters }) => kind === 'list' && matters)

/** It matches the original, no input that passed, and all that fails in the original. */
function* isWhole(draft: Draft): Search<boolean> {
  if (!draft.isReadable || draft.pattern().isPartial) return false
  yield* draft.findSurroundings()
  const pattern = draft.pattern()
  return (
    !pattern.isPartial &&
    !pattern.isRefuted &&
    !(yield* failingRest(draft.context, (root) => pattern.seemsToMatch(root)))
  )
}
