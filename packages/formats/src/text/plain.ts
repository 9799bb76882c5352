import type { Grain } from '@boildown/core'
import { characters, cut, LINES, TOKENS, whole } from './flat.ts'
import type { Language, Span } from './language.ts'
import { readStructure } from './structure.ts'

/** Any text at all: SQL, GraphQL, TOML, prose, or source that does not parse. */
export function plainText(extension = 'txt'): Language {
  return { extension, isFreeText: true, accepts: () => true, read }
}

function read(text: string, grain: Grain): Span {
  switch (grain) {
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
  return cut(text, /\s+/g).map(({ start, end }) => {
    const lines = text.slice(start, end).split('\n')
    const indent = '  '.repeat(depths.get(lines.at(-1)?.length ?? 0) ?? 0)
    const tidy = lines.length === 1 ? [' '] : [`\n${indent}`, `\n\n${indent}`, ' ']
    return { type: 'space', start, end, simpler: start === 0 || end === text.length ? ['', ...tidy] : tidy }
  })
}
