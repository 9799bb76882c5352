import { randomString, TELLING_STRINGS } from '../samples.ts'
import type { TextHole } from '../text/language.ts'

/** Any string, written as `encode` writes it, in the place of a node of `type`. */
export function textHole(name: string, type: string, encode: (text: string) => string): TextHole {
  return {
    name,
    telling: TELLING_STRINGS.map(encode),
    sample: (random) => encode(randomString(random)),
    matches: (found) => found.type === type,
  }
}
