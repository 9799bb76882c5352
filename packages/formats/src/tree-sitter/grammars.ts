// The languages that are known by name. Any other grammar gets the same adapter, with `OTHER`.

/** What the adapter cannot learn from a grammar. */
export interface Dialect {
  /** The shortest types, which may also stand in for a longer keyword. */
  readonly types: readonly string[]
  /** Bodies that suit any function, whatever it must return. A semicolon leaves a declaration. */
  readonly bodies: readonly string[]
  /** A capital at the start of a name means something. */
  readonly keepsCapitals?: boolean
}

export interface KnownGrammar extends Dialect {
  readonly title: string
  readonly package: string
  /** The first is that of a saved result. */
  readonly extensions: readonly string[]
  /** A cheap sign of the language, for a text with no file name. */
  readonly sign?: RegExp
}

export const OTHER: Dialect = { types: [], bodies: ['{}'] }

const INCLUDE = /^#include\s*["<]/m

/** By the name of their format. C comes before C++, which takes its files where it fits them better. */
export const GRAMMARS: Readonly<Record<string, KnownGrammar>> = {
  python: {
    title: 'Python',
    package: 'tree-sitter-python',
    extensions: ['py', 'pyi'],
    sign: /^[ \t]*(?:async )?def \w+\(.*:\s*$|^from [\w.]+ import /m,
    types: [],
    bodies: ['0'],
  },
  c: {
    title: 'C',
    package: 'tree-sitter-c',
    extensions: ['c', 'h', 'i'],
    sign: INCLUDE,
    types: ['int'],
    bodies: ['{}', ';'],
  },
  cpp: {
    title: 'C++',
    package: 'tree-sitter-cpp',
    extensions: ['cpp', 'cc', 'cxx', 'hpp', 'hh', 'hxx', 'ii', 'c', 'h'],
    sign: INCLUDE,
    types: ['int', 'auto', 'class'],
    bodies: ['{}', ';'],
  },
  rust: {
    title: 'Rust',
    package: 'tree-sitter-rust',
    extensions: ['rs'],
    sign: /\bfn \w+[(<]/,
    types: ['()', 'u8', '_'],
    bodies: ['{ loop {} }', '{}'],
  },
  go: {
    title: 'Go',
    package: 'tree-sitter-go',
    extensions: ['go'],
    sign: /^package \w+\s*$/m,
    types: ['int', 'any'],
    bodies: ['{ for {} }', '{}'],
    keepsCapitals: true,
  },
  java: {
    title: 'Java',
    package: 'tree-sitter-java',
    extensions: ['java'],
    sign: /^(?:package|import) [\w.*]+;|^public (?:final )?class \w/m,
    types: ['int'],
    bodies: ['{ for (;;); }', '{}'],
  },
  toml: {
    ...OTHER,
    title: 'TOML',
    package: '@tree-sitter-grammars/tree-sitter-toml',
    extensions: ['toml'],
    sign: /^\uFEFF?\[\[?[\w.-]+\]\]?\r?\n[\w.-]+ = /m,
  },
}
