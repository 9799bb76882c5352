// The parsers that may have made a tree. Those that boildown does not bring are taken from the project.

import { createRequire } from 'node:module'
import { join } from 'node:path'
import type * as Babel from '@babel/parser'
import type * as Recast from 'recast'
import { PLUGINS, type Variant } from '../javascript/parse.ts'
import { lazyModule } from '../lazy.ts'
import { nodesIn, type TreeNode } from './nodes.ts'

/** Gives a `Program` or a `File`, and throws on a syntax error. */
export type Parse = (source: string) => TreeNode

const babel = lazyModule<typeof Babel>('@babel/parser')
const recast = lazyModule<typeof Recast>('recast')

// biome-ignore lint/suspicious/noExplicitAny: the project's copy may be of any version
function fromProject(name: string): any {
  return createRequire(join(process.cwd(), 'package.json'))(name)
}

/** Each is set up to give the annotations that `tree` has. `extension` is the language of its source. */
export function parsersFor(tree: TreeNode, extension: string): Parse[] {
  const types = new Set(Array.from(nodesIn(tree), ({ type }) => type))
  const program: TreeNode = tree.program ?? tree
  const sourceType =
    program.sourceType === 'script' || program.sourceType === 'commonjs' ? 'script' : 'module'
  const jsx = extension.endsWith('x')
  const isTypeScript = extension.startsWith('ts')
  const [loc, range, tokens] = [Boolean(program.loc), Boolean(program.range), Boolean(tree.tokens)]
  const preserveParens = types.has('ParenthesizedExpression')
  const lenient = {
    allowReturnOutsideFunction: true,
    allowAwaitOutsideFunction: true,
    allowSuperOutsideMethod: true,
  }

  const withBabel =
    (...more: Babel.ParserPlugin[]): Parse =>
    (source) =>
      babel().parse(source, {
        ...lenient,
        sourceType,
        allowUndeclaredExports: true,
        createParenthesizedExpressions: preserveParens,
        createImportExpressions: types.has('ImportExpression'),
        ranges: range,
        tokens,
        plugins: [...PLUGINS[extension as Variant], 'decoratorAutoAccessors', ...more],
      }) as unknown as TreeNode
  const ecma = { ecmaVersion: 'latest', sourceType }
  const acorn: Parse = (source) => {
    const { Parser } = fromProject('acorn')
    const options = { ...ecma, ...lenient, locations: loc, ranges: range, preserveParens }
    return (jsx ? Parser.extend(fromProject('acorn-jsx')()) : Parser).parse(source, options)
  }
  const common = { loc, range, tokens, comment: Boolean(tree.comments) }
  const espree: Parse = (source) =>
    fromProject('espree').parse(source, { ...ecma, ...common, ecmaFeatures: { jsx } })
  const typescript: Parse = (source) =>
    fromProject('@typescript-eslint/typescript-estree').parse(source, { ...common, jsx })
  const parsers = [
    withBabel(),
    ...(isTypeScript ? [] : [acorn, espree]),
    withBabel(['estree', { classFeatures: true }] as Babel.ParserPlugin),
    withBabel('estree'),
    typescript,
  ]
  if (!tree.original) return parsers
  // recast prints a node that it parsed from the source that it keeps with it.
  return [
    (source) => recast().parse(source),
    ...parsers.map(
      (parse): Parse =>
        (source) =>
          recast().parse(source, { parser: { parse: (text: string) => parse(text) } }),
    ),
  ]
}
