import type { ATNState, BlockStartState, IInterpreterData, Token } from 'antlr4ng'
import { hasOneText } from '../producer.ts'
import type { Derivation, Rejection, Rule } from '../rules.ts'
import type { AtnRules } from './atn-rules.ts'
import type { Lexeme } from './lexer.ts'
import { antlr } from './peers.ts'
import { TreeBuilder } from './tree-builder.ts'

/** Takes the tokens that are not hidden, and gives the children of the root. */
export type Parser = (lexemes: readonly Lexeme[], startRule: number) => readonly Derivation[] | Rejection

/**
 * ANTLR's own parse tree forgets which children came from a `?`, `*` or `+`, so this one is built by
 * watching the interpreter walk the ATN.
 */
export function parserOf({ vocabulary, ruleNames, atn }: IInterpreterData, rules: AtnRules): Parser {
  const runtime = antlr()
  const streamOf = (tokens: Token[]): InstanceType<typeof runtime.CommonTokenStream> =>
    new runtime.CommonTokenStream(new runtime.ListTokenSource(tokens, ''))
  // Keywords and punctuation need no node: they are whatever the children leave out.
  const variableTokens = rules.tokens.map((rule) => (hasOneText(rule) ? undefined : rule))

  class Watcher extends runtime.ParserInterpreter {
    #lexemes: readonly Lexeme[] = []
    #tree = new TreeBuilder()
    #offender: Token | null = null

    read(lexemes: readonly Lexeme[], startRule: number): ReturnType<Parser> {
      this.tokenStream = streamOf(lexemes.map(({ token }) => token))
      this.parentContextStack = []
      this.#lexemes = lexemes
      this.#tree = new TreeBuilder()
      this.#offender = null
      try {
        this.#tree.open({ rule: rules.parserRules[startRule] })
        this.parse(startRule)
        this.#tree.close()
        if (this.getCurrentToken().type === runtime.Token.EOF) return this.#tree.result()
      } catch {
        // The first error ends the parse.
      }
      const { tokenIndex } = this.#offender ?? this.getCurrentToken()
      return { rejectedAt: lexemes[tokenIndex]?.start ?? 0 }
    }

    override notifyErrorListeners(_: string, offender: Token | null): void {
      this.#offender = offender
    }

    protected override visitState(state: ATNState): void {
      const { index } = this.tokenStream
      if (state instanceof runtime.BlockStartState) this.#tree.open({ optional: isOptional(state) })
      if (state instanceof runtime.BlockEndState) this.#tree.close()
      super.visitState(state)
      const next = this.atnState
      const lexeme = this.tokenStream.index > index ? this.#lexemes[index] : undefined
      if (lexeme) this.#tree.add(lexeme, variableTokens[lexeme.token.type])
      else if (next instanceof runtime.RuleStartState)
        this.#tree.open({ rule: rules.parserRules[next.ruleIndex] as Rule })
      else if (isLeftRecursion(state) && !(next instanceof runtime.LoopEndState)) this.#tree.nest()
    }

    protected override visitRuleStopState(state: ATNState): void {
      this.#tree.close()
      super.visitRuleStopState(state)
    }
  }

  const watcher = new Watcher('', vocabulary, ruleNames, atn, streamOf([]))
  watcher.buildParseTrees = false
  watcher.errorHandler = new runtime.BailErrorStrategy()
  return (lexemes, startRule) => watcher.read(lexemes, startRule)
}

function isLeftRecursion(state: ATNState): boolean {
  return state instanceof antlr().StarLoopEntryState && state.precedenceRuleDecision
}

/** A round of a loop, or a block with an empty alternative. Parsing refuses a `+` without rounds. */
function isOptional(block: BlockStartState): boolean {
  const { BasicBlockStartState, EpsilonTransition } = antlr()
  const leadsToEnd = (state: ATNState): boolean => {
    const [only, other] = state.transitions
    return (
      state === block.endState || (!other && only instanceof EpsilonTransition && leadsToEnd(only.target))
    )
  }
  return (
    !(block instanceof BasicBlockStartState) || block.transitions.some(({ target }) => leadsToEnd(target))
  )
}
