import { cut } from '../text/flat.ts'
import { isStrictJson } from '../text/json.ts'
import type { Language } from '../text/language.ts'
import { documentLanguage, type Embedder, embedded, listed, withoutBom } from './document.ts'

const RECORD = /\S[^\r\n]*/g

/** One JSON value on each line. Undefined if `original` has anything else on one. */
export function jsonLines(original: string, embed: Embedder, extension: string): Language | undefined {
  const accepts = (text: string): boolean => (text.match(RECORD) ?? []).every(isStrictJson)
  if (!accepts(withoutBom(original))) return undefined
  return documentLanguage({
    extension,
    accepts,
    spans: (text) => listed(cut(text, RECORD).map((line) => embedded(text, line, embed, 'json'))),
  })
}
