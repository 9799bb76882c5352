// Runs an arbitrary's own `generate`, and gets its choices as a tree.
import { isRebuildable } from '@boildown/formats'
import { Choice, NO_RANGE } from '../choice.ts'
import { SeededSource } from '../seeded.ts'
import { copyAround, copyWith, type Generate } from './copies.ts'
import { constant, integer, real } from './numbers.ts'
import { readChoices } from './read.ts'
import { answering, type ChoiceDraft, Tape } from './tape.ts'
import { type BuiltIn, realType, type Value, WRAPPERS } from './types.ts'

type Handler = (arbitrary: BuiltIn, tape: Tape, bias: number | undefined) => Value

const FILTER_ATTEMPTS = 10_000
/** How many random values are tried for a missing choice when a filter rejects the simplest. */
const FILL_ATTEMPTS = 20
/** fast-check's strongest bias, which favours small and extreme values. */
const SAMPLE_BIAS = 2

const HANDLERS: Readonly<Record<string, Handler>> = {
  ArrayArbitrary: (arbitrary, tape, bias) => list(arbitrary, tape, bias, 'arb'),
  BigIntArbitrary: integer,
  ChainArbitrary: group,
  CloneArbitrary: group,
  CommandsArbitrary: (arbitrary, tape, bias) => list(arbitrary, tape, bias, 'oneCommandArb'),
  ConstantArbitrary: constant,
  FilterArbitrary: filter,
  FrequencyArbitrary: branch,
  IntegerArbitrary: integer,
  MapArbitrary: (arbitrary, tape, bias) => (realType(arbitrary) ? real : wrapper)(arbitrary, tape, bias),
  MixedCaseArbitrary: group,
  NoShrinkArbitrary: group,
  TupleArbitrary: group,
}

/** Writes one choice to the tape. */
export function generate(arbitrary: BuiltIn, tape: Tape, bias: number | undefined): Value {
  const { upcoming } = tape
  if (upcoming?.facts.seed !== undefined) {
    tape.take(upcoming.type)
    return sample(arbitrary, tape, upcoming.facts.seed)
  }
  const { name } = arbitrary.constructor
  const handler = HANDLERS[name] ?? (name in WRAPPERS ? wrapper : other)
  const made = handler(arbitrary, tape, tape.source ? bias : undefined)
  const { last } = tape
  if (last && !(last instanceof Choice)) {
    // If an arbitrary cannot recognise even its own value, assume that it could make any.
    const couldBe = (value: unknown): boolean =>
      arbitrary.canShrinkWithoutContext(value) || !arbitrary.canShrinkWithoutContext(made.value_)
    last.facts.output = { value: made.value_, couldBe }
  }
  return made
}

function sample(arbitrary: BuiltIn, tape: Tape, seed: number): Value {
  const fresh = new Tape(tape.recording, new SeededSource(seed), [])
  const made = generate(arbitrary, fresh, seed % 2 === 0 ? SAMPLE_BIAS : undefined)
  tape.write(fresh.last)
  return made
}

/** Generates on whichever tape it is given, which may be a clone. */
const watching =
  (inner: BuiltIn): Generate =>
  (random, bias) =>
    random instanceof Tape ? generate(inner, random, bias) : inner.generate(random, bias)

function wrapper(arbitrary: BuiltIn, tape: Tape, bias: number | undefined): Value {
  const field = WRAPPERS[arbitrary.constructor.name] as 'arb'
  return copyWith(arbitrary, { [field]: { generate: watching(arbitrary[field]) } }).generate(tape, bias)
}

function group(arbitrary: BuiltIn, tape: Tape, bias: number | undefined): Value {
  const label = arbitrary.constructor.name
  // A value that has become a tuple keeps its choices as the first member's.
  const targets = tape.take('group')?.children ?? (tape.upcoming ? [tape.upcoming] : [])
  const inner = tape.under(targets)
  const made = copyAround(arbitrary, (each) => ({ generate: watching(each) })).generate(inner, bias)
  const sort = `${label} ${inner.made.map(({ facts }) => facts.kind)}`
  const isFrozen = label === 'NoShrinkArbitrary'
  tape.write({ facts: { kind: 'group', label, sort, isFrozen, ...NO_RANGE }, children: inner.made })
  return made
}

/** Records only the attempt that the filter accepts. If it rejects the target choices, there is no value. */
function filter(arbitrary: BuiltIn, tape: Tape, bias: number | undefined): Value {
  const hasTarget = tape.upcoming !== undefined
  const limit = tape.source ? FILTER_ATTEMPTS : hasTarget ? 1 : FILL_ATTEMPTS
  let attempts = 0
  let latest = tape
  const attempt = (): Value => {
    if (++attempts > limit) throw new RangeError('boildown: a filter refuses these choices.')
    if (!hasTarget) latest = tape.under()
    if (tape.source || attempts === 1) return generate(arbitrary.arb, latest, bias)
    return sample(arbitrary.arb, latest, 2 * attempts)
  }
  const made = copyWith(arbitrary, { arb: { generate: attempt } }).generate(tape, bias)
  if (latest !== tape) tape.write(latest.last)
  return made
}

function branch(arbitrary: BuiltIn, tape: Tape, bias: number | undefined): Value {
  const max = BigInt(arbitrary.warbs.length - 1)
  const target = tape.take('branch')
  const inner = tape.under(target?.children)
  let value = 0n
  const warbs = arbitrary.warbs.map((weighted, index) => {
    const chosen: Generate = (_, innerBias) => {
      value = BigInt(index)
      return generate(weighted.arbitrary, inner, innerBias)
    }
    return { ...weighted, arbitrary: { generate: chosen } }
  })
  const steer = (): bigint => {
    const index = Number(tape.recording.alignment.follow(target, 0n, max))
    return BigInt(arbitrary.cumulatedWeights[index - 1] ?? 0)
  }
  const made = copyWith(arbitrary, { warbs }).generate(tape.source ?? answering(steer()), bias)
  const label = `oneof ${warbs.length}`
  tape.write({ facts: { kind: 'branch', label, sort: label, value, min: 0n, max }, children: inner.made })
  return made
}

function list(
  arbitrary: BuiltIn,
  tape: Tape,
  bias: number | undefined,
  field: 'arb' | 'oneCommandArb',
): Value {
  const { lengthArb } = arbitrary
  const lengths: BuiltIn = Reflect.get(lengthArb, 'generatorArbitrary') ?? lengthArb
  const min = Number(lengths.min)
  const target = tape.take('list')
  if (!target && !tape.source) tape.recording.alignment.fillMissing()
  // An example may be longer than what is generated, and still be allowed. Its choices come with no range.
  const given = Number(target?.facts.max) || (target?.children.length ?? 0)
  const max = Math.max(Number(lengths.max), Math.min(given, arbitrary.maxLength ?? 0))
  const targets = withoutExcess(target?.children ?? [], max)
  const items: { value: unknown; draft: ChoiceDraft | Choice | undefined }[] = []
  const item: Generate = (_, itemBias) => {
    const inner = tape.under(targets.slice(items.length, items.length + 1))
    const made = generate(arbitrary[field], inner, itemBias)
    items.push({ value: made.value_, draft: inner.last })
    return made
  }
  const length = { generate: () => ({ value: Math.max(targets.length, min) }) }
  const copy = copyWith(arbitrary, {
    [field]: { generate: item },
    ...(!tape.source && { lengthArb: length }),
  })
  const made = copy.generate(tape.source ?? answering(0n), bias)

  // A unique array drops duplicates, and a string splices in canned words that were never drawn.
  const values = made.value_
  const drafts =
    Array.isArray(values) && values.length !== items.length
      ? values.map((value) => {
          const index = items.findIndex((each) => Object.is(each.value, value))
          return index < 0 ? readChoices(arbitrary.arb, value, undefined) : items[index]?.draft
        })
      : items.map(({ draft }) => draft)
  const children = drafts.filter((draft) => draft !== undefined)
  const label = `list of ${arbitrary[field].constructor.name}`
  tape.write({
    facts: { kind: 'list', label, sort: label, value: 0n, min: BigInt(min), max: BigInt(max) },
    children,
  })
  return made
}

/** Shortens a list to `most` items. Blank items are dropped first, and then the last ones. */
function withoutExcess(items: readonly Choice[], most: number): readonly Choice[] {
  if (items.length <= most) return items

  let excess = items.length - most
  return items.filter((item) => !(excess > 0 && item.isBlank && excess--)).slice(0, most)
}

/** `gen`, the scheduler, iterators, subarrays and users' own classes: whatever they draw, in order. */
function other(arbitrary: BuiltIn, tape: Tape, bias: number | undefined): Value {
  const target = tape.take('list')
  const inner = tape.under(target?.children)
  // Its draws include the coin tosses for bias, so it is replayed with the bias that it had.
  const value = target?.value ?? BigInt(bias ?? 0)
  const label = arbitrary.constructor.name
  const draft: ChoiceDraft = { facts: { kind: 'list', label, ...NO_RANGE, value }, children: inner.made }
  const standIn = (each: BuiltIn): object => Object.create(each, { generate: { value: watching(each) } })
  inner.onClone = () => {
    draft.expected = target?.children ?? []
    tape.recording.isLazy = true
  }
  // An iterator clones its source only when it is first read.
  if (/^(Stream|Iterator)Arbitrary$/.test(label)) inner.onClone()
  const copy = isRebuildable(arbitrary) ? copyAround(arbitrary, standIn) : arbitrary
  const made = copy.generate(inner, Number(value) || undefined)
  tape.write(draft)
  return made
}
