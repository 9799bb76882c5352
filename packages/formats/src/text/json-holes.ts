import type * as Jsonc from 'jsonc-parser'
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

/** New keys for an object, and for an array items of the type of its first. */
export function otherItems({ type, children = [] }: Jsonc.Node): TextHole {
  const itemType = children[0]?.type ?? 'null'
  const keys = children.map((property) => JSON.stringify(property.children?.[0]?.value))
  return {
    name: '…',
    edgeCases: [],
    sample(random) {
      if (type === 'object') return `"${randomWord(random)}": ${JSON.stringify(randomValue(random))}`
      return JSON.stringify(itemType === 'null' ? randomValue(random) : randomOfType(itemType, random))
    },
    matches: (found) =>
      found.type === itemType && (type === 'array' || !keys.some((key) => found.text.startsWith(key))),
  }
}
