// A value among others: those of its field, or those of a list.
import type { Column, Node, Value, Variable } from '../../node.ts'
import { type Category, either, type Fact, ofKind, orderedPairsOf, type Relation } from '../feature.ts'
import { allItemsOf, itemsOf, type Values, withValue } from '../values.ts'
import { columnName } from './quantities.ts'

const MOST_MEMBERS = 16
const MOST_CODES = 4

/** Codes such as 100, 400 and 700 suggest that there are others between them. */
function between({ kind, seen, isVocabulary }: Variable): number[] {
  const codes = seen.filter((value): value is number => Number.isInteger(value))
  const step = [1000, 100, 10].find((each) => codes.every((code) => code % each === 0))
  if (kind !== 'number' || !isVocabulary || !step) return []
  const [low, high] = [Math.min(...codes), Math.max(...codes)]
  const length = (high - low) / step
  return length > MOST_MEMBERS / 2 ? [] : Array.from({ length }, (_, at) => low + at * step)
}

function categoryOf(variable: Variable, cost: number, normal: (value: Value) => unknown, but = ''): Category {
  const { kind, own, minimal, seen, isVocabulary, constants: compared = [] } = variable
  const usual = { number: [0], string: [''], boolean: [true, false] }[kind as string] ?? []
  // A text that reduction could change is one of many that fail, and a list of those would only fit the runs.
  const isAccident = kind === 'string' && own !== minimal && !isVocabulary
  const kept = isAccident ? [] : [own, minimal]
  const listed = seen.filter(
    (value) => value == null || isVocabulary || (seen.length <= 4 && !(isAccident && value === own)),
  )
  // An object is no member, and nor is a date, whose being equal to a constant is never the point.
  const isMember = (value: Value): boolean => value == null || (kind !== 'date' && typeof value !== 'object')
  const members = [
    ...new Set(
      [...kept, ...usual, ...compared, ...listed, ...between(variable)].filter(isMember).map(normal),
    ),
  ]
  return {
    kind: 'category',
    on: [variable],
    cost,
    members: members.slice(0, MOST_MEMBERS),
    isValue: but === '',
    of: (values) => normal(values.get(variable)),
    make: (values, member) => withValue(values, variable, member as Value),
    say(some, isNegated) {
      const words = some.map((member) => (member === undefined ? 'absent' : variable.spell(member as Value)))
      if (!isNegated) return `${words.length > 2 ? `one of ${words.join(', ')}` : either(words)}${but}`
      return `${some.length === 1 && some[0] !== undefined ? '≠' : 'not'} ${either(words)}${but}`
    },
  }
}

const onText = (change: (text: string) => string) => (value: Value) =>
  typeof value === 'string' ? change(value) : value

export const constants: Relation = (subjects) => [
  ...subjects.variables.map((variable) => categoryOf(variable, 1, (value) => value)),
  ...ofKind(subjects, 'string').flatMap((variable) => {
    const isUpper = variable.seen.every((value) => typeof value !== 'string' || value === value.toUpperCase())
    const fold = (text: string): string => (isUpper ? text.toUpperCase() : text.toLowerCase())
    return [
      categoryOf(variable, 1.4, onText(fold), ' in any case'),
      categoryOf(
        variable,
        1.5,
        onText((text) => text.trim()),
        ' when trimmed',
      ),
      categoryOf(
        variable,
        1.7,
        onText((text) => fold(text.trim())),
        ' when trimmed, in any case',
      ),
    ]
  }),
]

export const membership: Relation = (subjects) =>
  ofKind(subjects, 'list').flatMap((list) =>
    (list.columns ?? []).flatMap((column) => {
      const name = columnName(list, subjects.nameOf(list), column)
      const cells = (values: Values): Value[] | undefined => itemsOf(values.get(list))?.map(column.read)
      return ofKind(subjects, column.kind)
        .filter(({ kind }) => kind !== 'boolean')
        .map(
          (variable): Fact => ({
            kind: 'fact',
            on: [variable, list],
            cost: 1.3,
            text: `${subjects.nameOf(variable)} is among ${name}`,
            opposite: `${subjects.nameOf(variable)} is not among ${name}`,
            test: (values) => cells(values)?.includes(values.get(variable)),
            make: (values, random) =>
              withValue(values, variable, random.pick(cells(values) ?? []) ?? variable.own),
          }),
        )
    }),
  )

function onItems(
  list: Variable,
  wording: Pick<Fact, 'cost' | 'text' | 'opposite' | 'isClause'>,
  test: (items: readonly Node[]) => boolean,
): Fact {
  return {
    kind: 'fact',
    on: [list],
    ...wording,
    test(values) {
      const items = itemsOf(values.get(list))
      return items && test(items)
    },
  }
}

/** The different values that a column has in the original. */
function cellsOf(list: Variable, { read }: Column): Value[] {
  return [...new Set(allItemsOf(list).map(read))].filter((cell) => cell != null)
}

/** A list of codes, such as tags, has one of them. */
export const contents: Relation = (subjects) =>
  ofKind(subjects, 'list').flatMap((list) => {
    const column = list.columns?.find(({ key }) => key === undefined)
    const codes = column ? cellsOf(list, column) : []
    return (codes.length > MOST_MEMBERS ? [] : codes).map((code) =>
      onItems(
        list,
        {
          cost: 1.2,
          text: `containing ${JSON.stringify(code)}`,
          opposite: `without ${JSON.stringify(code)}`,
        },
        (items) => items.some((item) => column?.read(item) === code),
      ),
    )
  })

/** What every item has, or none. */
export const quantifiers: Relation = (subjects) =>
  ofKind(subjects, 'list').flatMap((list) =>
    (list.columns ?? []).flatMap((column) => {
      const name = columnName(list, subjects.nameOf(list), column)
      const cells = cellsOf(list, column)
      const usual = { number: [0], string: [''], boolean: [true] }[column.kind]
      const members = column.kind === 'boolean' || cells.length > MOST_CODES ? usual : cells
      const quantified = (word: string, member: Value, test: (cell: Value) => boolean): Fact =>
        onItems(
          list,
          { cost: 1.2, text: `${word} ${name} is ${JSON.stringify(member)}`, isClause: true },
          (items) => items.map(column.read).every(test),
        )
      return members.flatMap((member) => [
        quantified('every', member, (cell) => cell === member),
        // Of plain items, `contents` says the same.
        ...(column.key === undefined ? [] : [quantified('no', member, (cell) => cell !== member)]),
      ])
    }),
  )

/** An item refers to one that its own list lacks. */
export const references: Relation = (subjects) =>
  ofKind(subjects, 'list').flatMap((list) => {
    const dangling = (items: readonly Node[], from: Column, to: Column): Node[] => {
      const targets = new Set(items.map(to.read))
      return items.filter((item) => from.read(item) != null && !targets.has(from.read(item)))
    }
    const all = allItemsOf(list)
    return orderedPairsOf(list.columns ?? [])
      .filter(
        ([from, to]) =>
          from.kind === to.kind && from.kind !== 'boolean' && 2 * dangling(all, from, to).length < all.length,
      )
      .map(([from, to]) => {
        const text = `some ${from.key} is not among ${columnName(list, subjects.nameOf(list), to)}`
        return onItems(
          list,
          { cost: 1.2, text, isClause: true },
          (items) => dangling(items, from, to).length > 0,
        )
      })
  })
