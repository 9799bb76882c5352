import type { Random } from '@boildown/core'
import { randomString, randomWord, TELLING_STRINGS } from '../samples.ts'
import { DIGITS } from '../text/holes.ts'
import type { TextHole } from '../text/language.ts'
import type { Sort } from './grammar.ts'

// In a form, E is an expression, S a statement, N a name and D a number. Whatever an operator next
// to it could tear apart is in parentheses.
const LEAVES = ['N', 'N', 'D', '"N"', 'true', 'null', 'this', '[]', '/N/g']
const EXPRESSIONS = [
  ...LEAVES,
  ...['N(E)', 'N.N', 'N[E]', '[E, E]', 'new N(E)', '({ N: E })', '(function (N) { S })', '(N = E)', '(N++)'],
  ...['(E + E)', '(E * E)', '(E < E)', '(E && E)', '(E ? E : E)', '(!E)', '(-E)', '(typeof E)', '(E, E)'],
  ...['(N => E)', '`N${E}`'],
]
const STATEMENTS = [
  ...[
    ';',
    '{ S }',
    'N(E);',
    'N = E;',
    'var N = E;',
    'throw E;',
    'if (E) { S } else { S }',
    'while (E) { break; }',
  ],
  ...['for (var N in E) { S }', 'try { S } catch (N) {}', 'switch (E) { case E: S }'],
]

function expand(form: string, random: Random, depth = 0): string {
  return form.replace(/[ESND]/g, (symbol) => {
    if (symbol === 'N') return randomWord(random)
    if (symbol === 'D') return DIGITS.sample(random)
    const forms = symbol === 'S' ? (depth ? ['N();'] : STATEMENTS) : depth ? LEAVES : EXPRESSIONS
    return expand(random.pick(forms), random, depth + 1)
  })
}

const EXPRESSION: TextHole = {
  name: '<expression>',
  telling: ['x', '1', '"s"', 'f(x)', '(x + 1)', '[]', '(function () {})'],
  sample: (random) => expand('E', random),
  matches: ({ sort }) => sort === 'expression',
}

const STATEMENT: TextHole = {
  name: '<statement>',
  telling: [';', 'f(x);', '{}', 'var x = 1;', 'if (x) {}'],
  sample: (random) => expand('S', random),
  matches: ({ sort }) => sort === 'statement',
}

const IDENTIFIER: TextHole = {
  name: '<identifier>',
  telling: ['z', 'Name', '$_a_longer_name2'],
  sample: randomWord,
  matches: ({ type }) => type === 'Identifier',
}

const STRING: TextHole = {
  name: '<string>',
  telling: TELLING_STRINGS.map((string) => JSON.stringify(string)),
  sample: (random) => JSON.stringify(randomString(random)),
  matches: ({ type }) => type === 'StringLiteral',
}

const HOLE_OF_TYPE: Readonly<Record<string, TextHole>> = {
  Identifier: IDENTIFIER,
  NumericLiteral: DIGITS,
  StringLiteral: STRING,
}

/** What a node of `type` may stand for in a place that takes any node of `sort`. */
export function holesFor(sort: Sort | undefined, type: string): TextHole[] {
  const general = sort === 'expression' ? EXPRESSION : sort === 'statement' ? STATEMENT : undefined
  return [general, HOLE_OF_TYPE[type]].filter((hole) => hole !== undefined)
}
