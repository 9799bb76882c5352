import type { IInterpreterData, LexerInterpreter, Token } from 'antlr4ng'
import type { Rejection } from '../rules.ts'
import { antlr } from './peers.ts'

/** A token, with its place in UTF-16 units where ANTLR counts code points. */
export interface Lexeme {
  readonly token: Token
  readonly start: number
  readonly end: number
  readonly isHidden: boolean
}

/** The result ends with the token for the end of the input. Every predicate gives the same answer. */
export type Lexer = (text: string, predicatesHold: boolean) => Lexeme[] | Rejection

/** One interpreter serves every text, since it learns as it goes. */
export function lexerOf({ vocabulary, ruleNames, channels = [], modes = [], atn }: IInterpreterData): Lexer {
  const { CharStream, LexerInterpreter, Token } = antlr()
  const empty = CharStream.fromString('')
  const lexer: LexerInterpreter = new LexerInterpreter('', vocabulary, ruleNames, channels, modes, atn, empty)
  // A skipped comment is still a part of the text, and may be the one that matters.
  lexer.skip = () => {
    lexer.channel = Token.HIDDEN_CHANNEL
  }
  lexer.notifyListeners = (error) => {
    throw error
  }

  return (text, predicatesHold) => {
    lexer.sempred = () => predicatesHold
    let start = text.startsWith('\uFEFF') ? 1 : 0
    lexer.inputStream = CharStream.fromString(text.slice(start))
    const lexemes: Lexeme[] = []
    try {
      for (;;) {
        const token = lexer.nextToken()
        let end = start
        for (let point = token.start; point <= token.stop && end < text.length; point++) {
          end += (text.codePointAt(end) as number) > 0xffff ? 2 : 1
        }
        lexemes.push({ token, start, end, isHidden: token.channel !== Token.DEFAULT_CHANNEL })
        if (token.type === Token.EOF) return end === start ? lexemes : { rejectedAt: start }
        // A rule that matches no text would match for ever.
        if (end === start && lexemes.length > 2 * text.length + 2) return { rejectedAt: start }
        start = end
      }
    } catch {
      return { rejectedAt: start }
    }
  }
}
