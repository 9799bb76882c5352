// A condition in words: what can be said of one variable stands in its hole, and the rest in a clause.
import type { Variable } from '../node.ts'
import { type Rule, type Test, variablesOf, wordsOf } from './rule.ts'

export interface Wording {
  /** Null for a key that must be missing, and undefined for a value that must stay as it is. */
  readonly labels: ReadonlyMap<Variable, string | null | undefined>
  readonly clause: string | undefined
}

/** Phrases that follow a noun without a comma. */
const FOLLOWS_NOUN = /^(?:[<>≤≥≠]|(?:\w+ing|with|without|on|in|at|that|from) )/

/** A key names its variable, unless another has the same. */
export function namesOf(variables: readonly Variable[]): Map<Variable, string> {
  return new Map(
    variables.map((variable) => {
      const key = /^[\p{L}_][\p{L}\p{N}_]*$/u.test(variable.key ?? '') ? variable.key : undefined
      const alike = variables.filter((other) => (key ? other.key === key : other === variable))
      const letter =
        variable.kind === 'list' && variables.length === 1 ? 'list' : 'abcdefgh'[variables.indexOf(variable)]
      if (!key) return [variable, `$${letter}`]
      return [
        variable,
        alike.length === 1
          ? `${variable.isKeyHidden ? '$' : ''}${key}`
          : `$${key}${alike.indexOf(variable) + 1}`,
      ]
    }),
  )
}

const subjectOf = ({ feature }: Test): Variable | undefined =>
  feature.on.length === 1 && !feature.isClause ? feature.on[0] : undefined
const isValues = (test: Test): boolean =>
  'members' in test && test.feature.isValue === true && !test.isNegated
/** A hole's noun says as much. */
const isPresence = (test: Test): boolean =>
  'members' in test && test.isNegated && test.members.every((member) => member === undefined)
const isSame = (a: Test, b: Test): boolean => subjectOf(a) === subjectOf(b) && wordsOf(a) === wordsOf(b)

/** What stands between the angle brackets for a variable of which one of these `rules` holds. */
function describe({ noun }: Variable, rules: readonly Rule[]): string {
  const phrase = rules
    .toSorted(([a], [b]) => (a && b ? rankOf(b) - rankOf(a) : 0))
    .map((rule) =>
      rule
        .filter((test) => rules.length > 1 || !isPresence(test))
        .toSorted((a, b) => rankOf(a) - rankOf(b))
        .map(wordsOf)
        .join(' and '),
    )
    .join(rules.some(({ length }) => length > 1) ? ', or ' : ' or ')
  if (phrase === '') return noun
  if (rules.flat().every(isValues)) return phrase
  return FOLLOWS_NOUN.test(phrase) ? `${noun} ${phrase}` : `${noun}, ${phrase}`
}

/** A lower limit comes first, then an upper one. */
const rankOf = (test: Test): number => ('limit' in test ? -1 - test.direction : 1)

/** The one value that these tests allow, as it is written. */
function constantOf(tests: Rule): string | undefined {
  const [test] = tests
  return tests.length === 1 && test && isValues(test) && 'members' in test && test.members.length === 1
    ? wordsOf(test)
    : undefined
}

export function wordingOf(rules: readonly Rule[], names: ReadonlyMap<Variable, string>): Wording {
  const common = (rules[0] ?? []).filter((test) =>
    rules.every((rule) => rule.some((other) => isSame(test, other))),
  )
  const rests = rules.map((rule) => rule.filter((test) => !common.some((other) => isSame(test, other))))
  const [only, another] = new Set(rests.flat().map(subjectOf))
  const isOnOne = only !== undefined && another === undefined && rests.flat().every(subjectOf)
  const inClause = [common.filter((test) => !subjectOf(test)), ...(isOnOne ? [] : rests)]

  function clauseOf(rule: Rule): string {
    return [...new Set(rule.map((test) => subjectOf(test) ?? test))]
      .map((subject) => {
        if ('feature' in subject) return wordsOf(subject)
        const own = rule.filter((test) => subjectOf(test) === subject)
        const [name, words] = [names.get(subject), own.map(wordsOf)]
        if (words.every((each) => /^[<>≤≥≠]/.test(each)))
          return words.map((each) => `${name} ${each}`).join(' and ')
        return `${name} is ${constantOf(own) ?? `<${describe(subject, [own])}>`}`
      })
      .join(' and ')
  }

  function labelOf(variable: Variable): string | null | undefined {
    const own = common.filter((test) => subjectOf(test) === variable)
    const alternatives = isOnOne && variable === only ? rests.map((rest) => [...own, ...rest]) : [own]
    const name = names.get(variable) ?? ''
    const isNamed = name.startsWith('$') && variablesOf(inClause.flat()).includes(variable)
    const constant = alternatives.length === 1 && !isNamed ? constantOf(own) : undefined
    if (constant) return constant === 'absent' ? null : undefined
    return `<${isNamed ? `${name}: ` : ''}${describe(variable, alternatives)}>`
  }

  const [always = '', ...options] = inClause.map(clauseOf)
  const some = options.filter(Boolean).join(', or ')
  const clause = always && some ? `${always} and (${some})` : always || some
  return {
    labels: new Map(variablesOf(rules.flat()).map((variable) => [variable, labelOf(variable)])),
    clause: clause ? `where ${clause}` : undefined,
  }
}
