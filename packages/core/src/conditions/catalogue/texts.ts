// What a text contains, and its shape.
import type { Variable } from '../../node.ts'
import type { Random } from '../../random.ts'
import {
  type Fact,
  howMany,
  type Measure,
  ofKind,
  orderedPairsOf,
  pairsOf,
  type Relation,
} from '../feature.ts'
import { stringsOf, type Values, withValue } from '../values.ts'

interface TextFact extends Pick<Fact, 'cost' | 'text' | 'opposite'> {
  test(text: string): boolean
  make?(text: string, random: Random): string
}

const MOST_NEEDLES = 12
const LONGEST_NEEDLE = 30

const quoted = (text: string): string => JSON.stringify(text)
const escaped = (mark: string): string =>
  mark < ' ' ? quoted(mark).slice(1, -1) : mark.replace(/[$()*+./?[\\\]^{|}]/, '\\$&')
const matching = (pattern: RegExp) => (text: string) => pattern.test(text)
const digits = (random: Random): string => String(random.int(1, 10 ** random.int(1, 5)))
const blank = (random: Random): string => random.list(1, 3, () => random.pick([...'   \t\n'])).join('')

export function inserted(text: string, part: string, random: Random): string {
  return [...text].toSpliced(random.int(0, text.length), 0, part).join('')
}

function factOn(variable: Variable, { test, make, ...wording }: TextFact): Fact {
  return {
    kind: 'fact',
    on: [variable],
    ...wording,
    test(values) {
      const text = values.get(variable)
      return typeof text === 'string' ? test(text) : undefined
    },
    make:
      make &&
      ((values, random) => withValue(values, variable, make(`${values.get(variable) ?? ''}`, random))),
  }
}

function holding(what: string, pattern: RegExp, members: string): TextFact {
  return {
    cost: 1.3,
    text: `containing ${what}`,
    opposite: `without ${what}`,
    test: matching(pattern),
    make: (text, random) => inserted(text, random.pick([...members]), random),
  }
}

const FORMS: TextFact[] = [
  {
    cost: 1.1,
    text: 'blank',
    opposite: 'not blank',
    test: matching(/^\s*$/),
    make: (_, random) => blank(random),
  },
  {
    cost: 1.3,
    text: 'with white space at either end',
    opposite: 'with no white space at either end',
    test: (text) => text !== text.trim(),
    make: (text, random) => (random.bool() ? blank(random) + text : text + blank(random)),
  },
  {
    cost: 1.4,
    text: 'starting with white space',
    test: matching(/^\s/),
    make: (text, random) => blank(random) + text,
  },
  {
    cost: 1.4,
    text: 'ending with white space',
    test: matching(/\s$/),
    make: (text, random) => text + blank(random),
  },
  {
    cost: 1.5,
    text: 'with white space twice in a row',
    test: matching(/\s\s/),
    make: (text, random) => inserted(text, ` ${blank(random)}`, random),
  },
  {
    cost: 1.3,
    text: 'all digits',
    opposite: 'not all digits',
    test: matching(/^\d+$/),
    make: (_, random) => digits(random),
  },
  {
    cost: 1.4,
    text: 'digits with a leading zero',
    test: matching(/^0\d+$/),
    make: (_, random) => `0${digits(random)}`,
  },
  {
    cost: 1.5,
    text: 'that Number() accepts',
    opposite: 'that Number() refuses',
    test: (text) => !Number.isNaN(Number(text)),
    make: (_, random) => `${digits(random)}.${digits(random)}`,
  },
  {
    cost: 1.8,
    text: 'that Number() writes back unchanged',
    opposite: 'that Number() does not write back unchanged',
    test: (text) => String(Number(text)) === text,
    make: (_, random) => digits(random),
  },
  {
    cost: 1.5,
    text: 'starting with a digit',
    opposite: 'not starting with a digit',
    test: matching(/^\d/),
    make: (text, random) => digits(random) + text,
  },
  {
    cost: 1.5,
    text: 'ending with a digit',
    opposite: 'not ending with a digit',
    test: matching(/\d$/),
    make: (text, random) => text + digits(random),
  },
  {
    cost: 1.5,
    text: 'starting with a capital',
    opposite: 'not starting with a capital',
    test: matching(/^\p{Lu}/u),
    make: (text) => text.replace(/^./, (first) => first.toUpperCase()),
  },
  {
    cost: 1.5,
    text: 'starting with a small letter',
    test: matching(/^\p{Ll}/u),
    make: (text) => text.toLowerCase(),
  },
  holding('a digit', /\d/, '0123456789'),
  holding('a letter', /\p{L}/u, 'abeXZ'),
  holding('a capital', /\p{Lu}/u, 'AEKSZ'),
  holding('a small letter', /\p{Ll}/u, 'aeksz'),
  holding('white space', /\s/, '  \t\n'),
  holding('a non-ASCII character', /[^\0-\x7f]/, 'éüñß中'),
  holding('a character above U+FFFF', /[^\0-\uffff]/u, '😀🎉𠮷'),
  { ...holding('other than letters and digits', /[^A-Za-z0-9]/, ' -_.!/é'), cost: 1.6 },
  { ...holding('other than letters, digits and spaces', /[^A-Za-z0-9 ]/, '-_.!/é'), cost: 1.8 },
]

export const form: Relation = (subjects) =>
  ofKind(subjects, 'string').flatMap((variable) => FORMS.map((fact) => factOn(variable, fact)))

/** What reduction kept, its marks and words, and what most of the user's texts have in common. */
function needlesOf(variable: Variable): string[] {
  const [minimal, own] = [variable.minimal, variable.own].map((value) =>
    typeof value === 'string' ? value : '',
  )
  const texts = stringsOf(variable)
  const pieces = (text = ''): string[] => text.match(/[\p{L}\p{N}]+|./gsu) ?? []
  const marks = (text = ''): string[] => text.match(/[^\p{L}\p{N}]/gu) ?? []
  const isCommon = (piece: string): boolean =>
    2 * texts.filter((text) => text.includes(piece)).length > texts.length
  const others = texts.filter((text) => text !== own)
  const affixes = [
    commonStart(others.map((text) => [...text])),
    commonStart(others.map((text) => [...text].reverse())).reverse(),
  ]
  const all = [
    minimal ?? '',
    ...stretchesOf(minimal ?? '', own ?? ''),
    ...pieces(minimal),
    ...marks(own),
    ...affixes.map((affix) => affix.join('')),
    ...pieces(others[0]).filter(isCommon),
  ]
  return [...new Set(all)]
    .filter(({ length }) => length > 0 && length <= LONGEST_NEEDLE)
    .slice(0, MOST_NEEDLES)
}

/** `minimal`, cut wherever reduction took something from `own`. */
function stretchesOf(minimal: string, own: string): string[] {
  const stretches = ['']
  for (const character of minimal.slice(0, 4 * LONGEST_NEEDLE)) {
    if (own.includes(stretches.at(-1) + character)) stretches.push(stretches.pop() + character)
    else stretches.push(character)
  }
  return stretches.filter((stretch) => stretch !== '' && own.includes(stretch))
}

function commonStart([first = [], ...others]: string[][]): string[] {
  const end = first.findIndex((character, at) => others.some((other) => other[at] !== character))
  return first.slice(0, others.length === 0 ? 0 : Math.max(0, end))
}

export const needle: Relation = (subjects) =>
  ofKind(subjects, 'string').flatMap((variable) => {
    const needles = needlesOf(variable)
    const facts = needles.flatMap((part): TextFact[] => [
      {
        cost: 1.2,
        text: `containing ${quoted(part)}`,
        opposite: `without ${quoted(part)}`,
        test: (text) => text.includes(part),
        make: (text, random) => inserted(text, part, random),
      },
      {
        cost: 1.3,
        text: `starting with ${quoted(part)}`,
        opposite: `not starting with ${quoted(part)}`,
        test: (text) => text.startsWith(part),
        make: (text) => part + text,
      },
      {
        cost: 1.3,
        text: `ending with ${quoted(part)}`,
        opposite: `not ending with ${quoted(part)}`,
        test: (text) => text.endsWith(part),
        make: (text) => text + part,
      },
      {
        cost: 1.7,
        text: `containing ${quoted(part)} in any case`,
        test: (text) => text.toLowerCase().includes(part.toLowerCase()),
        make: (text, random) => inserted(text, part.toUpperCase(), random),
      },
    ])
    const single = needles.filter(({ length }) => length === 1).slice(0, 4)
    const kept = stretchesOf(`${variable.minimal ?? ''}`, `${variable.own ?? ''}`).slice(0, 3)
    const sequences = [...pairsOf(kept), ...orderedPairsOf(single)].map(
      ([first, second]): TextFact => ({
        cost: 1.9,
        text: `containing ${quoted(first)} and later ${quoted(second)}`,
        test: (text) =>
          text.includes(first) && text.lastIndexOf(second) >= text.indexOf(first) + first.length,
        make(text, random) {
          const at = random.int(0, text.length)
          return inserted(text.slice(0, at), first, random) + inserted(text.slice(at), second, random)
        },
      }),
    )
    return [
      ...[...facts, ...sequences].map((fact) => factOn(variable, fact)),
      ...single.map((mark) => occurrences(variable, quoted(mark), mark, mark)),
      occurrences(variable, 'a digit', /\d/, '7'),
    ]
  })

function occurrences(variable: Variable, name: string, finder: string | RegExp, mark: string): Measure {
  const parts = (values: Values): string[] | undefined => {
    const text = values.get(variable)
    return typeof text === 'string' ? text.split(finder) : undefined
  }
  return {
    kind: 'measure',
    on: [variable],
    cost: 1.9,
    steps: [10, 1],
    of: (values) => (parts(values)?.length ?? Number.NaN) - 1,
    solve(values, target, random) {
      const known = parts(values) ?? ['']
      const length = Math.min(target, 100) + 1
      return withValue(
        values,
        variable,
        Array.from({ length }, (_, at) => known[at] ?? random.pick(known)).join(mark),
      )
    },
    say: (relation, count) => `containing ${name} ${howMany(relation, count)} times`,
  }
}

/** With `9` for a digit and `a` for a letter. With `isLoose`, for a run of them. */
function shapeOf(text: string, isLoose: boolean): string {
  return isLoose
    ? text.replace(/\d+/g, '9').replace(/\p{L}+/gu, 'a')
    : text.replace(/\d/g, '9').replace(/\p{L}/gu, 'a')
}

export const shape: Relation = (subjects) =>
  ofKind(subjects, 'string').flatMap((variable) => {
    const texts = [variable.minimal, variable.own, ...variable.seen.slice(0, 4)].filter(
      (text) => typeof text === 'string',
    )
    return [true, false].flatMap((isLoose) =>
      [...new Set(texts.map((text) => shapeOf(text, isLoose)))]
        .filter(({ length }) => length > 1 && length <= (isLoose ? 7 : 16))
        .map((wanted) => {
          const source = wanted.replace(/9+|a+|[^\w\s,:@#%-]/g, (run) => {
            const kind = { 9: '\\d', a: '\\p{L}' }[run.charAt(0)]
            return kind ? kind + (isLoose ? '+' : run.length > 1 ? `{${run.length}}` : '') : escaped(run)
          })
          const fill = (symbol: string, random: Random): string =>
            random
              .list(1, isLoose ? 4 : 1, () => random.pick([...(symbol === '9' ? '0123456789' : 'aeilnorst')]))
              .join('')
          return factOn(variable, {
            cost: isLoose ? 2 : 2.1,
            text: `matching /^${source}$/`,
            opposite: `not matching /^${source}$/`,
            test: (text) => shapeOf(text, isLoose) === wanted,
            make: (_, random) => wanted.replace(/[9a]/g, (symbol) => fill(symbol, random)),
          })
        }),
    )
  })

const CLASSES: [source: string, members: string][] = [
  ['\\d+', '0123456789'],
  ['[A-Z]+', 'AEKLNRST'],
  ['[a-z]+', 'aeklnrst'],
]

/** What reduction kept, with any digits, capitals and small letters in the place of its own. */
export const outline: Relation = (subjects) =>
  ofKind(subjects, 'string').flatMap((variable) => {
    const runs = `${variable.minimal ?? ''}`.match(/\d+|[A-Z]+|[a-z]+|./gsu) ?? []
    const classes = runs.map((run) => CLASSES.find(([source]) => new RegExp(source).test(run)))
    if (runs.length < 2 || runs.length > 5 || !classes.some(Boolean)) return []
    const source = runs.map((run, at) => classes[at]?.[0] ?? escaped(run)).join('')
    const member = (random: Random): string =>
      runs
        .map((run, at) =>
          classes[at] ? random.list(1, 3, () => random.pick([...(classes[at]?.[1] ?? '')])).join('') : run,
        )
        .join('')
    const places: [string, NonNullable<TextFact['make']>][] = [
      [source, (text, random) => inserted(text, member(random), random)],
      [`^${source}`, (text, random) => member(random) + text],
      [`${source}$`, (text, random) => text + member(random)],
    ]
    return places.map(([each, make]) =>
      factOn(variable, { cost: 1.9, text: `matching /${each}/`, test: matching(new RegExp(each)), make }),
    )
  })
