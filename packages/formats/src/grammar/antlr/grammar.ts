import type { ATN } from 'antlr4ng'
import type { Grammar, ParseTree } from '../language.ts'
import { Producer } from '../producer.ts'
import { grammarError, type Rejection } from '../rules.ts'
import { rulesOf } from './atn-rules.ts'
import { compileOnce, isFresh, type Stamped } from './cache.ts'
import { type Lexeme, lexerOf } from './lexer.ts'
import { parserOf } from './parser.ts'
import { antlr } from './peers.ts'

/** The interpreters get quicker with every text, so they last as long as the process. */
const loaded = new Map<string, { compiled: Stamped; grammar: Grammar }>()

/** `path` is absolute, and may end in `#rule` to say where parsing begins. */
export function antlrGrammar(path: string, cache: () => string): Grammar {
  const known = loaded.get(path)
  if (known && isFresh(known.compiled)) return known.grammar
  const [file = path, startRule] = path.split(/(?<=\.g4)#(?=\w+$)/)
  const compiled = compileOnce(file, cache)
  const grammar = interpreted(compiled, startRule)
  loaded.set(path, { compiled, grammar })
  return grammar
}

function interpreted(compiled: Stamped, startRule: string | undefined): Grammar {
  const { InterpreterDataReader } = antlr()
  const lexerData = InterpreterDataReader.parseInterpreterData(compiled.lexer)
  const parserData = InterpreterDataReader.parseInterpreterData(compiled.parser)
  const { atn, ruleNames } = parserData
  const start = startRule === undefined ? likeliestStart(atn) : ruleNames.indexOf(startRule)
  if (start < 0) throw grammarError(`the grammar has no parser rule '${startRule}'.`)
  const rules = rulesOf(lexerData, parserData)
  const lex = lexerOf(lexerData)
  const parse = parserOf(parserData, rules)
  const space = lex(' ', false)
  const ignoresSpace = !('rejectedAt' in space) && space[0]?.isHidden

  function read(text: string, predicatesHold: boolean): ParseTree | Rejection {
    const lexemes = lex(text, predicatesHold)
    if ('rejectedAt' in lexemes) return lexemes
    const visible = lexemes.filter(({ isHidden }) => !isHidden)
    const children = parse(visible, start)
    if ('rejectedAt' in children) return children
    return {
      start: 0,
      end: text.length,
      children: () => children,
      tokens: lexemes.filter((lexeme) => isMeaningful(text, lexeme)),
      hidden: lexemes.filter(({ isHidden }) => isHidden),
    }
  }

  // A lexer's predicate mostly guards a special token, such as a `#!` line, so the text is first read without.
  function readEitherWay(text: string): ParseTree | Rejection {
    const first = read(text, false)
    if (!('rejectedAt' in first)) return first
    const second = read(text, true)
    return 'rejectedAt' in second && second.rejectedAt < first.rejectedAt ? first : second
  }

  return {
    producer: new Producer([...rules.parserRules, ...rules.tokens], ignoresSpace ? spaced : undefined),
    isIncomplete: compiled.hasCode,
    parse: hasPredicates(lexerData.atn) ? readEitherWay : (text) => read(text, false),
  }
}

function hasPredicates({ states }: ATN): boolean {
  return states.some((state) =>
    state?.transitions.some((each) => each instanceof antlr().PredicateTransition),
  )
}

function isMeaningful(text: string, { start, end, isHidden }: Lexeme): boolean {
  return isHidden ? /\S/.test(text.slice(start, end)) : end > start
}

/** The first rule that no other uses and that asks for the end of the input, or as near as there is. */
function likeliestStart(atn: ATN): number {
  const { RuleTransition, AtomTransition, Token } = antlr()
  const used = new Set<number>()
  const ending = new Set<number>()
  for (const { ruleIndex, transitions } of atn.states.filter((state) => state !== null)) {
    for (const each of transitions) {
      if (each instanceof RuleTransition && each.ruleIndex !== ruleIndex) used.add(each.ruleIndex)
      if (each instanceof AtomTransition && each.labelValue === Token.EOF) ending.add(ruleIndex)
    }
  }
  const unused = [...atn.ruleToStartState.keys()].filter((index) => !used.has(index))
  return unused.find((index) => ending.has(index)) ?? unused[0] ?? 0
}

/** With a space wherever two tokens might otherwise be read as one. */
function spaced(tokens: readonly string[]): string {
  const isTight = (before: string, after: string): boolean => /[()[\]{},;]/.test(before + after)
  return tokens.reduce(
    (text, token) =>
      text === '' || isTight(text.slice(-1), token.charAt(0)) ? text + token : `${text} ${token}`,
    '',
  )
}
