import type * as Generator from '@babel/generator'
import type * as Types from '@babel/types'
import { debugError } from '@boildown/debug'
import { lazyModule } from '../lazy.ts'
import { isRebuildable, ownValue } from '../values/classify.ts'
import { nodesIn, type TreeNode } from './nodes.ts'
import { toBabel } from './to-babel.ts'

const generator = lazyModule<typeof Generator>('@babel/generator')
const babelTypes = lazyModule<typeof Types>('@babel/types')

const ROOT_TYPE = /^(?:File|Program|JSXElement|[A-Z]\w+(?:Statement|Declaration|Expression))$/

/** The source of a JavaScript syntax tree. Undefined for any other value, a tree of another language included. */
export function sourceOfTree(value: unknown): string | undefined {
  if (typeof value !== 'object' || value === null || !isRebuildable(value)) return undefined
  if (!ROOT_TYPE.test(String(ownValue(value, 'type')))) return undefined
  try {
    const tree = toBabel(value as TreeNode)
    if (![...nodesIn(tree)].every(({ type }) => type in babelTypes().VISITOR_KEYS)) return undefined
    // As a statement, an object or a function gets the parentheses that keep it an expression.
    const whole = isExpression(tree) ? { type: 'ExpressionStatement', expression: tree } : tree
    return generator().generate(whole as Types.Node, {
      decoratorsBeforeExport: true,
      jsescOption: { minimal: true },
    }).code
  } catch (error) {
    return debugError('printing a syntax tree', error)
  }
}

export const isExpression = ({ type }: TreeNode): boolean => /Expression$|^JSXElement$/.test(type)
