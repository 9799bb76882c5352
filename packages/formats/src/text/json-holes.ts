import { KEYS } from '../holes/string-sets.ts'
import { randomOfType, randomValue, randomWord } from '../samples.ts'
import { NUMBER, nameHole, quotedHole } from './holes.ts'
import type { TextHole } from './language.ts'

const ANY_VALUE: TextHole = {
  name: '<any value>',
  sharedNoun: 'value',
  isStrict: true,
  edgeCases: ['0', 'null', '"b"', '""', '-1', '0.5', 'true', 'false', '[]', '[1]', '{}', '{"k": 1}'],
  sample: (random) => JSON.stringify(randomValue(random)),
  matches: ({ sort }) => sort === 'value',
}

const KEY: TextHole = {
  ...nameHole(KEYS.name, 'name'),
  edgeCases: KEYS.edgeCases,
  sample: (random) => JSON.stringify(KEYS.sample(random)).slice(1, -1),
}

function typeHole(type: string, edgeCases: readonly string[]): TextHole {
  return {
    name: `<${type}>`,
    edgeCases,
    sample: (random) => JSON.stringify(randomOfType(type, random)),
    matches: (found) => found.type === type,
  }
}

export const HOLES: Record<string, TextHole[]> = {
  number: [ANY_VALUE, NUMBER],
  string: [ANY_VALUE, quotedHole('string')],
  boolean: [ANY_VALUE, typeHole('boolean', ['true', 'false'])],
  array: [ANY_VALUE, typeHole('array', ['[]', '[1]', '[{}, []]'])],
  object: [ANY_VALUE, typeHole('object', ['{}', '{"k": 1}', '{"k": {}, "l": []}'])],
  null: [ANY_VALUE],
}
export const KEY_HOLES = [KEY, nameHole('<word>', 'name')]

/** For an array: more items of the type of its first. */
export function otherItems(type = 'null'): TextHole {
  return {
    name: '…',
    edgeCases: [],
    sample: (random) => JSON.stringify(type === 'null' ? randomValue(random) : randomOfType(type, random)),
    matches: (found) => found.type === type,
  }
}

/** For an object: properties with other keys than these, which are in their quotes. */
export function otherProperties(keys: string[]): TextHole {
  return {
    name: '…',
    edgeCases: [],
    sample: (random) => `"${randomWord(random)}": ${JSON.stringify(randomValue(random))}`,
    matches: ({ type, text }) =>
      keys.length > 0 && type === 'property' && !keys.some((key) => text.startsWith(key)),
  }
}
