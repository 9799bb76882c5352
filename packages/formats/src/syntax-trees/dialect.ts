// ESTree and Babel syntax trees that are given as values: reduced as JavaScript, shown as source.

import { types } from 'node:util'
import { walk } from '@boildown/core'
import { debugError } from '@boildown/debug'
import type * as Recast from 'recast'
import type { Sort } from '../javascript/grammar.ts'
import { javascript } from '../javascript/language.ts'
import { parseFragment } from '../javascript/parse.ts'
import { lazyModule } from '../lazy.ts'
import type { Language } from '../text/language.ts'
import { build } from '../values/build.ts'
import { isRebuildable, ownValue } from '../values/classify.ts'
import { Reader } from '../values/read.ts'
import { DATA, PART, type PlaceRules, REMOVABLE, UNCHANGING } from '../values/rules.ts'
import { StringNode } from '../values/string.ts'
import { FIXED, type ValueNode } from '../values/value-node.ts'
import { type AstDialect, TreeNode } from './tree-node.ts'

const recast = lazyModule<typeof Recast>('recast')

const ROOT_TYPE = /^(?:File|Program|[A-Z]\w+(?:Statement|Declaration|Expression))$/
const BABEL_ONLY = /^(?:File|(?:Numeric|String|Boolean|Null)Literal|Object(?:Property|Method)|ClassMethod)$/
const POSITIONS = new Set<PropertyKey>(['loc', 'range', 'start', 'end'])
/** Lists that ride along on a node and are not its syntax. */
const ATTACHMENTS = /^tokens$|[cC]omments$/

/** The rules for `value` if it is a syntax tree that prints as source which parses. */
export function syntaxTreeRules(value: unknown): PlaceRules | undefined {
  if (typeof value !== 'object' || value === null || !isRebuildable(value)) return undefined
  const type = ownValue(value, 'type')
  if (typeof type !== 'string' || !ROOT_TYPE.test(type)) return undefined
  const snapshot = new Reader().read({ value }, UNCHANGING)
  const source = print(snapshot)
  const language =
    source === undefined ? undefined : javascript(asProgram(source, type), ['js', 'jsx', 'ts', 'tsx'])
  return language && new TreeDialect(language, isBabelTree(snapshot)).rules
}

function print(tree: ValueNode): string | undefined {
  const printer = recast()
  try {
    return printer.prettyPrint(build(tree, globalThis) as Recast.types.ASTNode, { tabWidth: 2 }).code
  } catch (error) {
    debugError('printing a syntax tree', error)
    return undefined
  }
}

function asProgram(source: string, kind: string | undefined): string {
  return /expression$/i.test(kind ?? '') ? `(${source}\n)` : source
}

function isBabelTree(tree: ValueNode): boolean {
  for (const { node } of walk(tree)) {
    if (node instanceof StringNode && node.origin?.step === 'type' && BABEL_ONLY.test(node.text)) return true
  }
  return false
}

class TreeDialect implements AstDialect {
  readonly rules: PlaceRules
  readonly print = print
  readonly #language: Language
  readonly #isBabel: boolean

  constructor(language: Language, isBabel: boolean) {
    this.#language = language
    this.#isBabel = isBabel
    this.rules = {
      ...UNCHANGING,
      root: DATA.root,
      field: (owner, key) => this.#fieldRules(owner, key),
      compose: (shape, children, place, origin) =>
        TreeNode.isOne(shape, children)
          ? new TreeNode(this, shape, children, place, origin)
          : DATA.compose(shape, children, place, origin),
    }
  }

  get extension(): string {
    return this.#language.extension
  }

  nodeFor(source: string, sort: Sort): ValueNode | undefined {
    const node = parseFragment(source, sort === 'statement', this.#isBabel)
    return node === undefined ? undefined : this.#read(withoutPositions(node))
  }

  identifier(name: string): ValueNode {
    return this.#read({ type: 'Identifier', name })
  }

  accepts(tree: TreeNode): boolean {
    const source = print(tree)
    return source !== undefined && this.#language.accepts(asProgram(source, tree.sort))
  }

  #read(value: unknown): ValueNode {
    return new Reader({ isNew: true }).read({ value }, this.rules)
  }

  #fieldRules(owner: object, key: PropertyKey): PlaceRules {
    const parentType = ownValue(owner, 'type')
    if (typeof parentType !== 'string' || typeof key !== 'string') return UNCHANGING
    if (POSITIONS.has(key)) return { ...UNCHANGING, root: { ...FIXED, isLayout: true } }
    if (ATTACHMENTS.test(key)) return { ...UNCHANGING, item: { ...FIXED, optional: true } }
    const slot = { parentType, field: key, isComputed: ownValue(owner, 'computed') === true }
    if (key === 'name' && parentType === 'Identifier') return { ...UNCHANGING, root: { ...DATA.key, slot } }
    const value = ownValue(owner, key)
    if (key === 'value' && parentType.endsWith('Literal') && /string|number/.test(typeof value)) {
      return { ...UNCHANGING, root: PART }
    }
    // A template's texts and expressions only make sense in step.
    const item = { ...REMOVABLE, optional: parentType !== 'TemplateLiteral', slot }
    return typeof value === 'object' && key !== 'original'
      ? { ...this.rules, root: { ...PART, slot }, item }
      : UNCHANGING
  }
}

function withoutPositions(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(withoutPositions)
  if (typeof value !== 'object' || value === null || types.isRegExp(value)) return value
  const fields = Object.entries(value).filter(([key]) => !POSITIONS.has(key))
  return Object.fromEntries(fields.map(([key, field]) => [key, withoutPositions(field)]))
}
