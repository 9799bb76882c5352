// Works out the choices behind a value that was not drawn: an example, a canned word, or the result of
// fast-check's own shrinker. It is a guess, which a replay and a run of the test must bear out.
import { debugError } from '@boildown/debug'
import { Choice, type Kind, NO_RANGE } from '../choice.ts'
import { encodeReal } from '../reals.ts'
import { type BuiltIn, realType, type Value, WRAPPERS } from './types.ts'

/** What the built-in arbitraries keep beside a value in order to shrink it. */
interface Context {
  [index: number]: unknown
  originalValue?: unknown
  originalContext?: unknown
  chainedArbitrary?: BuiltIn
  chainedContext?: unknown
  selectedIndex?: number
  itemsContexts?: unknown[]
  items?: Value[]
}

export function readChoices(arbitrary: BuiltIn, value: unknown, context: unknown): Choice | undefined {
  try {
    return read(arbitrary, value, context)
  } catch (error) {
    debugError('reading the choices of a value', error)
    return undefined
  }
}

const choice = (kind: Kind, value: number | bigint, children: Choice[] = []): Choice =>
  new Choice({ kind, label: kind, ...NO_RANGE, value: BigInt(value) }, children)

function read(arbitrary: BuiltIn, value: unknown, given: unknown): Choice {
  const { name } = arbitrary.constructor
  const context = (typeof given === 'object' && given !== null ? given : {}) as Context
  const members = value as unknown[]
  switch (name) {
    case 'IntegerArbitrary':
    case 'BigIntArbitrary':
      return choice('draw', value as number)
    case 'ConstantArbitrary':
      return choice(
        'draw',
        typeof given === 'number' ? given : arbitrary.values.findIndex((each) => Object.is(each, value)),
      )
    case 'TupleArbitrary':
      return choice(
        'group',
        0,
        arbitrary.arbs.map((each, index) => read(each, members[index], context[index])),
      )
    case 'NoShrinkArbitrary':
      return choice('group', 0, [read(arbitrary.arb, value, given)])
    case 'ArrayArbitrary':
      return choice(
        'list',
        0,
        members.map((each, index) => read(arbitrary.arb, each, context.itemsContexts?.[index])),
      )
    case 'CommandsArbitrary':
      return choice(
        'list',
        0,
        known(context.items).map((each) => read(arbitrary.oneCommandArb, each.value_, each.context)),
      )
    case 'FrequencyArbitrary': {
      const { warbs } = arbitrary
      const index =
        context.selectedIndex ?? warbs.findIndex((each) => each.arbitrary.canShrinkWithoutContext(value))
      return choice('branch', index, [read(known(warbs[index]).arbitrary, value, context.originalContext)])
    }
    case 'ChainArbitrary':
      return choice('group', 0, [
        read(
          arbitrary.arb,
          context.originalValue,
          known(context.chainedArbitrary) && context.originalContext,
        ),
        read(known(context.chainedArbitrary), value, context.chainedContext),
      ])
    case 'MapArbitrary':
      if (realType(arbitrary)) return choice('real', encodeReal(value as number))
      if ('originalValue' in context)
        return read(arbitrary.arb, context.originalValue, context.originalContext)
      return read(arbitrary.arb, known(arbitrary.unmapper)(value), undefined)
    case 'LimitedShrinkArbitrary':
      return read(arbitrary.arb, value, context.originalContext)
    default:
      return read(arbitrary[known(WRAPPERS[name]) as 'arb'], value, given)
  }
}

function known<T>(part: T | undefined): T {
  if (part === undefined) throw new TypeError('boildown: this value does not tell its choices.')
  return part
}
