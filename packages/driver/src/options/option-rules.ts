import { inspect } from 'node:util'
import { usageError } from '@boildown/core'

export interface Rule {
  expected: string
  accepts(value: unknown): boolean
  /** Of an option that is itself a set of options. */
  inner?: Record<string, Rule>
}

export type Rules<T> = Record<keyof T, Rule>

export const rule = (expected: string, accepts: Rule['accepts']): Rule => ({ expected, accepts })
export const isText = (value: unknown): value is string => typeof value === 'string' && value !== ''
export const isRecord = (value: unknown): value is object =>
  typeof value === 'object' && value !== null && !Array.isArray(value)
export const oneOf = (...choices: string[]): Rule =>
  rule(`one of ${choices.map((each) => `'${each}'`).join(', ')}`, (value) =>
    choices.some((each) => each === value),
  )
export const group = (inner: Record<string, Rule>): Rule => ({ ...rule('an object', isRecord), inner })
export const flag = rule('true or false', (value) => typeof value === 'boolean')

/** Returns the options that are set: an `undefined` one counts as absent. */
export function validate<T>(options: unknown, known: Rules<T>, noun: string, prefix = ''): T {
  if (!isRecord(options)) {
    throw usageError(`the options must be an object, but got ${brief(options)}.`)
  }
  const byName = new Map<string, Rule>(Object.entries(known))
  const checked = ([name, value]: [string, unknown]): [string, unknown] => {
    const found = byName.get(name)
    const subject = `${noun} '${prefix}${name}'`
    if (found === undefined) {
      throw usageError(`unknown ${subject}. The valid ones are ${[...byName.keys()].join(', ')}.`)
    }
    if (!found.accepts(value)) {
      throw usageError(`${subject} must be ${found.expected}, but got ${brief(value)}.`)
    }
    return [name, found.inner ? validate(value, found.inner, noun, `${prefix}${name}.`) : value]
  }
  const given = Object.entries(options).filter(([, value]) => value !== undefined)
  return Object.fromEntries(given.map(checked)) as T
}

const brief = (value: unknown): string =>
  inspect(value, { depth: 0, maxStringLength: 60, breakLength: Infinity })
