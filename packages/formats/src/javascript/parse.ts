import type * as Babel from '@babel/parser'
import { lazyModule } from '../lazy.ts'

const babel = lazyModule<typeof Babel>('@babel/parser')

export type Dialect = 'js' | 'jsx' | 'ts' | 'tsx'

export interface Range {
  readonly start: number
  readonly end: number
}

export interface SyntaxNode extends Range {
  readonly type: string
  readonly [field: string]: unknown
}

export interface Parsed {
  readonly program: SyntaxNode
  readonly comments: readonly Range[]
  /** Comments among them. Empty unless they were asked for. */
  readonly tokens: readonly Range[]
  /** The kinds of error that the parser recovered from. */
  readonly faults: readonly string[]
}

const PLUGINS: Record<Dialect, Babel.ParserPlugin[]> = {
  js: ['decorators'],
  jsx: ['decorators', 'jsx'],
  ts: ['decorators-legacy', 'typescript'],
  tsx: ['decorators-legacy', 'typescript', 'jsx'],
}

/** Absent when the text does not parse, or is so deep that it overflows the parser. */
export function parse(text: string, dialect: Dialect, tokens = false): Parsed | undefined {
  const parser = babel()
  try {
    const file = parser.parse(text, {
      sourceType: 'unambiguous',
      plugins: PLUGINS[dialect],
      errorRecovery: true,
      attachComment: false,
      createParenthesizedExpressions: true,
      tokens,
    })
    return {
      program: file.program as unknown as SyntaxNode,
      comments: (file.comments ?? []) as Range[],
      tokens: ((file.tokens ?? []) as Range[]).filter(({ start, end }) => end > start),
      faults: (file.errors ?? []).map(({ reasonCode }) => reasonCode),
    }
  } catch {
    return undefined
  }
}

/** One statement or expression, as Babel or as ESTree spells it. */
export function parseFragment(source: string, isStatement: boolean, isBabel: boolean): unknown {
  const parser = babel()
  try {
    const text = isStatement ? source : `0, ${source}`
    const [statement] = parser.parse(text, { plugins: isBabel ? [] : ['estree'] }).program.body
    if (isStatement || statement?.type !== 'ExpressionStatement') return statement
    return statement.expression.type === 'SequenceExpression'
      ? statement.expression.expressions[1]
      : undefined
  } catch {
    return undefined
  }
}

export function isSyntaxNode(value: unknown): value is SyntaxNode {
  return typeof value === 'object' && value !== null && typeof (value as SyntaxNode).type === 'string'
}
