import type { Granularity } from '@boildown/core'
import { isShortEnoughForOneLine } from './code.ts'
import { characters, cut, LINES, TOKENS, whole } from './flat.ts'
import type { Language, Span } from './language.ts'
import { readStructure } from './structure.ts'

/** Matches the character before a space and the two after it, where the text reads better without the space. */
const TIGHT = /^(?:><|[([]|\{\}|.(?:[)\],;]|\/>))/

const BLOCKS = /[\s\S]{1,10000}.{0,10000}\n?/gu

/** Any text at all: SQL, GraphQL, TOML, prose, or source that does not parse. Above `largest`, it is cut into blocks of lines. */
export function plainText(extension = 'txt', largest = Infinity): Language {
  return {
    extension,
    isFreeText: true,
    isLenient: true,
    accepts: () => true,
    read: (text, granularity) =>
      text.length > largest ? whole(text, () => cut(text, BLOCKS)) : read(text, granularity),
  }
}

function read(text: string, granularity: Granularity): Span {
  switch (granularity) {
    case 'syntax':
      return readStructure(text)
    case 'lines':
      return whole(text, () => cut(text, LINES))
    case 'tokens':
      return whole(text, () => cut(text, TOKENS))
    case 'characters':
      return whole(text, () => characters(text))
    case 'layout':
      return whole(text, () => spaces(text))
  }
}

/** Each run of white space can shrink, to an indentation that keeps every line at its depth. */
function spaces(text: string): Span[] {
  const indents = new Set(Array.from(text.matchAll(/^[ \t]*(?=\S)/gm), ([indent]) => indent.length))
  const depths = new Map([...indents].sort((a, b) => a - b).map((width, depth) => [width, depth]))
  // Two spaces would be longer than the tab that they replace.
  const level = /^\t/m.test(text) ? ' ' : '  '
  // Where brackets show the structure, line breaks seldom mean anything.
  const fitsOneLine = /[{<]/.test(text) && isShortEnoughForOneLine(text)
  return cut(text, /\s+/g).map(({ start, end }) => {
    const lines = text.slice(start, end).split('\n')
    const indent = level.repeat(depths.get(lines.at(-1)?.length ?? 0) ?? 0)
    const breaks = lines.length === 1 ? [] : [`\n${indent}`, `\n\n${indent}`]
    const tidy = fitsOneLine ? [' ', ...breaks] : [...breaks, ' ']
    const isTight =
      start === 0 || end === text.length || TIGHT.test(text.charAt(start - 1) + text.slice(end, end + 2))
    return { type: 'space', start, end, simpler: isTight ? ['', ...tidy] : tidy }
  })
}
