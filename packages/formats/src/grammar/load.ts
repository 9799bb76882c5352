import { existsSync } from 'node:fs'
import { resolve } from 'node:path'
import { installAdvice } from '../tree-sitter/language.ts'
import { loadParser, type Parse } from '../tree-sitter/runtime.ts'
import { antlrGrammar } from './antlr/grammar.ts'
import { type Bnf, bnfGrammar } from './bnf.ts'
import type { Grammar } from './language.ts'
import { grammarError } from './rules.ts'

const QUOTED_LENGTH = 20

/** A `.wasm` file, or the name of a package such as `tree-sitter-ruby`. */
export const isTreeSitterGrammar = (source: string): boolean =>
  /\.wasm$|^(?:@[\w.-]+\/)?tree-sitter-[\w-]+$/.test(source)

/** Paths and packages are looked for from `root`. `cache` gives the folder for an ANTLR grammar's compiled form. */
export function loadGrammar(source: Bnf | string, cache: () => string, root = ''): Grammar | Parse {
  if (typeof source !== 'string') return rememberingLastParse(bnfGrammar(source))
  if (!isTreeSitterGrammar(source)) return rememberingLastParse(antlrGrammar(resolve(root, source), cache))
  const isFile = source.endsWith('.wasm')
  if (isFile && !existsSync(resolve(root, source)))
    throw grammarError(`the grammar file ${source} does not exist.`)
  let parse: Parse | undefined
  try {
    parse = loadParser(isFile ? resolve(root, source) : source, root)
  } catch (error) {
    throw grammarError(`tree-sitter cannot load ${source}: ${(error as Error).message}.`)
  }
  if (parse) return parse
  const needs = isFile ? 'the runtime' : 'the runtime, and a package that holds a .wasm file'
  throw grammarError(`the grammar ${source} needs ${needs}. Run: ${installAdvice(source)}`)
}

/** Throws if the grammar accepts none of the string inputs. It may be meant for only one of them. */
export function requireMatch(
  grammar: Grammar | Parse,
  inputs: readonly { name: string; value: unknown }[],
): void {
  // tree-sitter gives a tree for any text.
  if (typeof grammar === 'function') return
  let furthest: { name: string; text: string; offset: number } | undefined
  for (const { name, value: text } of inputs) {
    if (typeof text !== 'string') continue
    const parsed = grammar.parse(text)
    if (!('rejectedAt' in parsed)) return
    if (!furthest || parsed.rejectedAt > furthest.offset) furthest = { name, text, offset: parsed.rejectedAt }
  }
  if (!furthest) return
  const { name, text, offset } = furthest
  const lines = text.slice(0, offset).split('\n')
  const place = `line ${lines.length}, column ${(lines.at(-1)?.length ?? 0) + 1}`
  const found =
    offset < text.length ? JSON.stringify(text.slice(offset, offset + QUOTED_LENGTH)) : 'end of input'
  const rejection = `the grammar rejects ${name} at ${place}: unexpected ${found}.`
  if (!grammar.isIncomplete)
    throw grammarError(`${rejection} Correct the grammar, or leave out the 'grammar' option.`)
  process.emitWarning(
    `boildown: ${rejection} It relies on predicates or a base class, which are not run, so the input is reduced without it.`,
  )
}

/** Caches the last parse, since a text that was just accepted is the one that is read next. */
function rememberingLastParse(grammar: Grammar): Grammar {
  let latest: { text: string; parsed: ReturnType<Grammar['parse']> } | undefined
  return {
    ...grammar,
    parse(text) {
      if (latest?.text !== text) latest = { text, parsed: grammar.parse(text) }
      return latest.parsed
    },
  }
}
