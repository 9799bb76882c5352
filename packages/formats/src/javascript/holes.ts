import type { Random } from '@boildown/core'
import { randomWord } from '../samples.ts'
import { DIGITS, fewOf, nameHole, quotedHole } from '../text/holes.ts'
import type { TextHole } from '../text/language.ts'
import { type Slot, type Sort, wantsName } from './grammar.ts'

// In a form, E is an expression, S a statement, N a name and D a number.
const LEAVES = ['N', 'N', 'D', '"N"', 'true', 'null', 'this', '[]', '/N/g']
/** Forms that need no parentheses beside any operator. */
const PRIMARIES = ['N(E)', 'N.N', 'N[E]', '[E, E]', 'new N(E)', '(E)']
const OPERATIONS = [
  'E + E',
  '!E',
  'E ? E : E',
  'N = E',
  'E && E',
  'E < E',
  '-E',
  'typeof E',
  'N++',
  'E * E',
  'E, E',
]
const DEFINITIONS = ['function (N) { S }', '{ N: E }']
const MODERN_EXPRESSIONS = ['N => E', '`N${E}`', 'class {}', '[...N]', 'N?.N', 'async function* () {}']
const EXPRESSIONS = [...LEAVES, ...PRIMARIES, ...OPERATIONS, ...DEFINITIONS]

const STATEMENTS = [
  ...[
    ';',
    'N(E);',
    '{}',
    'var N = E;',
    '{ S }',
    'N = E;',
    'throw E;',
    'if (E) { S } else { S }',
    'debugger;',
  ],
  ...['while (E) { break; }', 'do { S } while (E);', 'for (var N in E) { S }', 'for (;;) { continue; }'],
  ...['try { S } catch (N) {}', 'switch (E) { case E: S }', 'N: { S }'],
]
const MODERN_STATEMENTS = ['{ let N = E; }', 'for (const N of E) {}', '{ function N() {} }', '{ class N {} }']
const TYPES = [
  'N',
  'string',
  'D',
  '"N"',
  'N[]',
  '[N, N]',
  '{ N: N }',
  'N<N>',
  'N.N',
  '(N | N)',
  '(() => N)',
  '(keyof N)',
]
const OPERATORS = '+ - * / % ** & | ^ << >> >>> < <= > >= == != === !== && || ?? in instanceof'.split(' ')

/** Every form is tried once. After that, syntax that an old parser refuses is kept rare. */
const MODERN_SHARE = 0.04
/** The fields that take any expression but a sequence without parentheses. */
const LOOSE_FIELD =
  /^(?:\w+\.(?:arguments|elements|expressions|init|value|consequent|alternate|discriminant)|Assignment\w+\.right|For\w+\.right|\w+Statement\.(?:argument|test)|(?:Parenthesized|JSX)\w+\.expression)$/
/** In these fields, only an expression that starts with a brace or a keyword needs parentheses. */
const LEADING_FIELD = /^(?:ExpressionStatement\.expression|ArrowFunctionExpression\.body)$/
const PRIMARY_TYPE = /Literal$|^(?:Identifier|(?:This|Array|Call|Member|Parenthesized)Expression)$/

function expand(form: string, random?: Random, depth = 0): string {
  let names = 0
  return form.replace(/[ESND]/g, (symbol) => {
    // Without `random`, the form is expanded as plainly as possible.
    if (symbol === 'N') return random ? randomWord(random) : 'xyzw'.charAt(names++ % 4)
    if (symbol === 'D') return random ? DIGITS.sample(random) : '1'
    if (symbol === 'S') return expand('N();', random)
    return expand(random?.pick(depth ? LEAVES : [...LEAVES, ...PRIMARIES]) ?? 'D', random, depth + 1)
  })
}

function holeOf(sort: Sort, forms: readonly string[], modern: readonly string[] = []): TextHole {
  return {
    name: `<${sort}>`,
    edgeCases: [...new Set([...forms, ...modern])].map((form) => expand(form)),
    sample: (random) =>
      expand(random.pick(modern.length > 0 && random.float() < MODERN_SHARE ? modern : forms), random),
    matches: (found) => found.sort === sort,
    // The original's statements and types refer to too much else to stand anywhere.
    fitToSite: () => undefined,
  }
}

/** Samples are in parentheses wherever the place would otherwise read them as something else. */
function expressionHole(standsBare: (source: string) => boolean): TextHole {
  const isPrimary = (form: string): boolean =>
    LEAVES.includes(form) || PRIMARIES.includes(form) || /^[`[]/.test(form)
  const fitted = (form: string): string =>
    isPrimary(form) || (standsBare(form) && form !== 'E, E') ? form : `(${form})`
  return {
    ...holeOf('expression', EXPRESSIONS.map(fitted), MODERN_EXPRESSIONS.map(fitted)),
    fitToSite: ({ type, text }) =>
      (PRIMARY_TYPE.test(type) && !/^(?:function|\{)/.test(text)) ||
      (standsBare(text) && type !== 'SequenceExpression')
        ? text
        : `(${text})`,
  }
}

const ANYWHERE = expressionHole(() => false)
const LOOSE = expressionHole(() => true)
const LEADING = expressionHole((source) => !/^(?:\{|(?:async )?function|class)/.test(source))
const STATEMENT = holeOf('statement', STATEMENTS, MODERN_STATEMENTS)
const TYPE = holeOf('type', TYPES)

const LITERAL: TextHole = {
  ...holeOf('expression', ['D', '"N"', 'true', 'null', '/N/g']),
  name: '<literal>',
  matches: ({ type }) => /^(?:Numeric|String|Boolean|Null|RegExp|)Literal$/.test(type),
}
const SIMPLE: TextHole = {
  ...holeOf('expression', ['N', 'D', '"N"', 'true', 'null', 'this', 'N.N', 'N(N)']),
  name: '<name, literal or call>',
  matches: (found) =>
    LITERAL.matches(found) || /^(?:Identifier|(?:This|Member|Call)Expression)$/.test(found.type),
}

const HOLE_OF_TYPE: Readonly<Record<string, TextHole>> = {
  Identifier: {
    ...nameHole('<identifier>', 'Identifier'),
    edgeCases: ['z', 'Name', '$_a_longer_name2'],
    sharedNoun: 'name',
  },
  JSXIdentifier: { ...nameHole('<identifier>', 'JSXIdentifier'), sharedNoun: 'name' },
  TSTypeParameter: { ...nameHole('<identifier>', 'TSTypeParameter'), sharedNoun: 'name' },
  NumericLiteral: DIGITS,
  StringLiteral: quotedHole('StringLiteral'),
  // Reduction often leaves a string at the start of a program, where it is read as a directive.
  DirectiveLiteral: quotedHole('DirectiveLiteral'),
}

export const OPERATOR: TextHole = {
  name: '<operator>',
  edgeCases: OPERATORS,
  sample: (random) => random.pick(OPERATORS),
  matches: ({ type }) => type === 'operator',
  searchHole: fewOf(OPERATORS),
}

/** What a node of `type` may stand for in a place that takes any node of `sort`. */
export function holesFor(sort: Sort | undefined, type: string, slot: Slot): TextHole[] {
  const general = generalHole(sort, slot)
  const found = { type, sort, text: '' }
  const between =
    general && sort === 'expression' ? [SIMPLE, LITERAL].filter((hole) => hole.matches(found)) : []
  return [general, ...between, HOLE_OF_TYPE[type]].filter((hole) => hole !== undefined)
}

function generalHole(sort: Sort | undefined, slot: Slot): TextHole | undefined {
  if (sort !== 'expression') return sort === 'statement' ? STATEMENT : sort === 'type' ? TYPE : undefined
  // Few expressions can be assigned to.
  if (wantsName(slot) && /^(?:left|argument)$/.test(slot.field)) return undefined
  const field = `${slot.parentType}.${slot.field}`
  return LOOSE_FIELD.test(field) ? LOOSE : LEADING_FIELD.test(field) ? LEADING : ANYWHERE
}
