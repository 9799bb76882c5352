import { existsSync } from 'node:fs'
import { basename, dirname, join } from 'node:path'
import type { ANTLRMessage, Grammar, Tool } from 'antlr-ng'
import { grammarError } from '../rules.ts'
import { antlrTool } from './peers.ts'

/** All that the runtime needs of a grammar, as plain JSON. */
export interface Compiled {
  /** The lexer and the parser, in ANTLR's format for interpreters. */
  readonly lexer: string
  readonly parser: string
  /** The grammar has predicates or a base class, which only a generated parser can run. */
  readonly hasCode: boolean
  /** Every file that was read. */
  readonly files: readonly string[]
}

/** `file` is a combined grammar, or either half of a split one. */
export function compile(file: string): Compiled {
  const given = read(file)
  const parser = given.isLexer() ? read(parserBeside(file)) : given
  const vocabulary = parser.getOptionString('tokenVocab')
  let lexer: Grammar | undefined
  if (parser.isParser()) {
    if (!vocabulary) throw grammarError(`${file} names no lexer. Add: options { tokenVocab = MyLexer; }`)
    lexer = analysed(given.isLexer() ? given : read(join(dirname(file), `${vocabulary}.g4`)))
    parser.importVocab(lexer)
    // The tool would look for the .tokens file that generating the lexer leaves behind.
    parser.importTokensFromTokensFile = () => {}
  }
  lexer ??= analysed(parser).implicitLexer
  if (parser.isParser()) analysed(parser)
  if (!lexer) throw grammarError(`${file} defines no tokens.`)

  // The runtime cannot read the tool's list of channels, and needs only their numbers.
  lexer.channelValueToNameList.length = 0
  const both = [lexer, parser]
  const parts = both.flatMap((each) => [each, ...each.getAllImportedGrammars()])
  return {
    lexer: antlrTool().generateInterpreterData(lexer),
    parser: antlrTool().generateInterpreterData(parser),
    hasCode: both.some(hasCode),
    files: [...new Set(parts.map(({ fileName }) => fileName))],
  }
}

function parserBeside(lexerFile: string): string {
  const names = ['Parser.g4', '.g4'].map((ending) => lexerFile.replace(/Lexer\.g4$/, ending))
  const found = names.find((name) => name !== lexerFile && existsSync(name))
  if (!found) throw grammarError(`${lexerFile} is a lexer grammar. Give the path of its parser grammar.`)
  return found
}

function hasCode(grammar: Grammar): boolean {
  const isWritten = (predicate: { getText(): string }): boolean =>
    !predicate.getText().startsWith('{precpred(')
  return grammar.getOptionString('superClass') !== undefined || [...grammar.sempreds.keys()].some(isWritten)
}

function read(file: string): Grammar {
  if (!existsSync(file)) throw grammarError(`the grammar file ${file} does not exist.`)
  const tool = new (antlrTool())()
  return reporting(tool, file, () => tool.loadGrammar(file))
}

function analysed(grammar: Grammar): Grammar {
  const tool = grammar.tool as Tool
  reporting(tool, grammar.fileName, () => tool.process(grammar, false))
  return grammar
}

/** Throws the tool's first complaint, which says more than the crash that tends to follow it. */
function reporting<T>(tool: Tool, file: string, work: () => T): T {
  const complaints: ANTLRMessage[] = []
  const { errorManager } = tool
  errorManager.removeListeners()
  errorManager.addListener({ errorManager, info() {}, warning() {}, error: (each) => complaints.push(each) })
  try {
    const result = work()
    if (complaints.length === 0) return result
  } catch (error) {
    if (complaints.length === 0) throw grammarError(`ANTLR cannot compile ${file}: ${error}`)
  }
  throw grammarError(describe(complaints[0] as ANTLRMessage, file))
}

function describe(complaint: ANTLRMessage, file: string): string {
  const { fileName, line, column } = complaint
  const place = line > 0 ? ` at line ${line}, column ${column + 1}` : ''
  const text = complaint.getMessageTemplate(false).render().replace(/\s+/g, ' ')
  return `the grammar ${basename(fileName || file)} has a fault${place}: ${text}`
}
