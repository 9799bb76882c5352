import { readCode } from '../text/code.ts'
import type { Language } from '../text/language.ts'
import { readStructure } from '../text/structure.ts'
import { type Dialect, type Parsed, parse } from './parse.ts'
import { readProgram } from './spans.ts'

/**
 * JavaScript or TypeScript, in the first of `dialects` that parses `original`. A candidate may have
 * only the kinds of error that the original has, such as a `return` outside a function.
 */
export function javascript(
  original: string,
  dialects: readonly Dialect[],
  isConvincing?: (parsed: Parsed) => boolean,
): Language | undefined {
  let recovered: Language | undefined
  for (const dialect of dialects) {
    const parsed = parse(original, dialect)
    if (!parsed) continue
    // The parser gets past almost any stray word by supposing a semicolon, a type's name among them.
    const isClean = !parsed.faults.includes('MissingSemicolon')
    if (isClean) return isConvincing?.(parsed) === false ? undefined : languageOf(dialect, original, parsed)
    if (!isConvincing) recovered ??= languageOf(dialect, original, parsed)
  }
  return recovered
}

function languageOf(dialect: Dialect, original: string, parsed: Parsed): Language {
  const tolerated = new Set(parsed.faults)
  // A text that was just accepted is the one that is read next.
  let latest: { text: string; parsed: Parsed | undefined } = { text: original, parsed }
  const parseOnce = (text: string): Parsed | undefined => {
    if (latest.text !== text) latest = { text, parsed: parse(text, dialect) }
    return latest.parsed
  }
  return {
    extension: dialect,
    accepts: (text) => parseOnce(text)?.faults.every((fault) => tolerated.has(fault)) ?? false,
    read(text, grain) {
      if (grain !== 'syntax') return readCode(text, grain, () => parse(text, dialect, true)?.tokens ?? [])
      const file = parseOnce(text)
      return file ? readProgram(text, file) : readStructure(text)
    },
  }
}
