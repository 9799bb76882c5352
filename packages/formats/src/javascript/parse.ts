import type * as Babel from '@babel/parser'
import { lazyModule } from '../lazy.ts'
import type { Range } from '../text/language.ts'

const babel = lazyModule<typeof Babel>('@babel/parser')

export type Variant = 'js' | 'jsx' | 'ts' | 'tsx'

export interface AstNode extends Range {
  readonly type: string
  readonly [field: string]: unknown
}

export interface ParsedFile {
  readonly program: AstNode
  readonly comments: readonly Range[]
  /** The tokens, including comments. Empty unless they were asked for. */
  readonly tokens: readonly Range[]
  /** The kinds of error that the parser recovered from. */
  readonly syntaxErrors: readonly string[]
}

export const PLUGINS: Record<Variant, Babel.ParserPlugin[]> = {
  js: ['decorators'],
  jsx: ['decorators', 'jsx'],
  ts: ['decorators-legacy', 'typescript'],
  tsx: ['decorators-legacy', 'typescript', 'jsx'],
}

/** Undefined if the text does not parse, or is so deep that it overflows the parser. */
export function parse(text: string, variant: Variant, tokens = false): ParsedFile | undefined {
  const parser = babel()
  try {
    const file = parser.parse(text, {
      sourceType: 'unambiguous',
      plugins: PLUGINS[variant],
      errorRecovery: true,
      attachComment: false,
      createParenthesizedExpressions: true,
      tokens,
    })
    return {
      program: file.program as unknown as AstNode,
      comments: (file.comments ?? []) as Range[],
      tokens: ((file.tokens ?? []) as Range[]).filter(({ start, end }) => end > start),
      syntaxErrors: (file.errors ?? []).map(({ reasonCode }) => reasonCode),
    }
  } catch {
    return undefined
  }
}

export function isAstNode(value: unknown): value is AstNode {
  return typeof value === 'object' && value !== null && typeof (value as AstNode).type === 'string'
}
