import { readCode } from '../text/code.ts'
import type { Language } from '../text/language.ts'
import { readStructure } from '../text/structure.ts'
import { type ParsedFile, parse, type Variant } from './parse.ts'
import { readProgram } from './spans.ts'

/**
 * JavaScript or TypeScript, in the first of `variants` that parses `original`. A candidate may have
 * only the kinds of error that the original has, such as a `return` outside a function.
 */
export function javascript(
  original: string,
  variants: readonly Variant[],
  isConvincing?: (parsed: ParsedFile) => boolean,
): Language | undefined {
  let recovered: Language | undefined
  for (const variant of variants) {
    const parsed = parse(original, variant)
    if (!parsed) continue
    // The parser recovers from almost any stray word, such as a type's name, by assuming a semicolon.
    const isClean = !parsed.syntaxErrors.includes('MissingSemicolon')
    if (isClean) return isConvincing?.(parsed) === false ? undefined : languageOf(variant, original, parsed)
    if (!isConvincing) recovered ??= languageOf(variant, original, parsed)
  }
  return recovered
}

function languageOf(variant: Variant, original: string, parsed: ParsedFile): Language {
  const tolerated = new Set(parsed.syntaxErrors)
  // A text that was just accepted is the one that is read next.
  let latest: { text: string; parsed: ParsedFile | undefined } = { text: original, parsed }
  const parseOnce = (text: string): ParsedFile | undefined => {
    if (latest.text !== text) latest = { text, parsed: parse(text, variant) }
    return latest.parsed
  }
  return {
    extension: variant,
    accepts: (text) => parseOnce(text)?.syntaxErrors.every((error) => tolerated.has(error)) ?? false,
    read(text, granularity) {
      if (granularity !== 'syntax')
        return readCode(text, granularity, () => parse(text, variant, true)?.tokens ?? [])
      const file = parseOnce(text)
      return file ? readProgram(text, file) : readStructure(text)
    },
  }
}
