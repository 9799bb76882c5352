import { javascript } from '../javascript/language.ts'
import type { Language } from '../text/language.ts'
import { ANNOTATIONS, childrenOf, nodesIn, type TreeNode } from './nodes.ts'
import { type Parse, parsersFor } from './parsers.ts'
import { isExpression, sourceOfTree } from './print.ts'

// A syntax tree is reduced as its source, and each candidate is parsed into the tree's own dialect. So every
// candidate is a tree that a parser makes, and ends as small as the same program given as text.

export interface TreeSource {
  readonly text: string
  readonly language: Language
  /** For a text that the language accepts. */
  treeOf(text: string): unknown
  /** The path of the innermost node around this range of `text`. */
  pathAround(start: number, end: number): string
}

/** Undefined for a value that is no syntax tree, and a reason for one that cannot be reduced as such. */
export function readTree(value: unknown): TreeSource | string | undefined {
  const text = sourceOfTree(value)
  if (text === undefined) return undefined
  const original = value as TreeNode
  const language = javascript(text, ['js', 'jsx', 'ts', 'tsx'])
  const parse = language && likeliestParser(original, text, language.extension)
  if (!language || !parse)
    return 'The source of this syntax tree does not parse, so it was reduced as an ordinary object.'
  const conform = conformerTo(original)
  return {
    text,
    language: { ...language, accepts: (each) => language.accepts(each) && parse(each) !== undefined },
    treeOf: (each) => conform(parse(each) as TreeNode),
    pathAround: (start, end) => pathAround(parse(text) as TreeNode, start, end),
  }
}

type ParseRoot = (source: string) => TreeNode | undefined

/** The first that gives the original back, or else the nearest. */
function likeliestParser(original: TreeNode, text: string, extension: string): ParseRoot | undefined {
  const wanted = outlineOf(original)
  const conform = conformerTo(original)
  let best: { parse: ParseRoot; distance: number } | undefined
  for (const parseAll of parsersFor(original, extension)) {
    const parse = asRootOf(original, parseAll)
    const tree = parse(text)
    if (!tree) continue
    const outline = outlineOf(conform(tree))
    const distance =
      [...wanted].filter((each) => !outline.has(each)).length +
      [...outline].filter((each) => !wanted.has(each)).length / 2
    if (distance < (best?.distance ?? Infinity)) best = { parse, distance }
    if (distance === 0) break
  }
  return best?.parse
}

/** The types of its nodes, and the fields that each type has. */
function outlineOf(root: TreeNode): Set<string> {
  const fieldsOf = (node: TreeNode): string[] => Object.keys(node).filter((key) => !/[cC]omments$/.test(key))
  return new Set(
    [...nodesIn(root)].flatMap((node) => [node.type, ...fieldsOf(node).map((key) => `${node.type}.${key}`)]),
  )
}

function asRootOf(original: TreeNode, parse: Parse): ParseRoot {
  return (source) => {
    try {
      const parsed = parse(source)
      const program: TreeNode = parsed.program ?? parsed
      if (original.type === 'Program') return program
      if (original.type === 'File') return parsed.program ? parsed : { type: 'File', program }
      const [statement, other] = program.body
      if (other || !isExpression(original)) return other ? undefined : statement
      const { expression } = statement?.type === 'ExpressionStatement' ? statement : { expression: undefined }
      return expression?.type === 'ParenthesizedExpression' ? expression.expression : expression
    } catch {
      // It is no program to this parser, or the project does not have the parser.
      return undefined
    }
  }
}

/** Takes out the annotations that the original never has, as a builder's tree has no positions. */
function conformerTo(original: TreeNode): (tree: TreeNode) => TreeNode {
  const nodes = [...nodesIn(original)]
  const isUsed = (key: string): boolean => nodes.some((node) => node[key] !== undefined && node[key] !== null)
  const isParsed = ['start', 'loc', 'range'].some(isUsed)
  const unused = [...ANNOTATIONS].filter(
    (key) => !isUsed(key) && !(isParsed && /^(raw|extra)$|omments$/.test(key)),
  )
  const hasParents = isUsed('parent')
  return (tree) => {
    for (const node of nodesIn(tree)) {
      for (const key of unused)
        if (key in node && (node[key] !== null || !(key in original))) delete node[key]
      if (hasParents) for (const [, , child] of childrenOf(node)) child.parent = node
    }
    return tree
  }
}

function pathAround(root: TreeNode, start: number, end: number): string {
  let path = ''
  for (let node: TreeNode | undefined = root; node; ) {
    const around: ReturnType<typeof childrenOf>[number] | undefined = childrenOf(node).find(([, , child]) => {
      const [from, to] = child.range ?? [child.start, child.end]
      return from <= start && end <= to
    })
    if (around) path += `.${around[0]}${around[1] === undefined ? '' : `[${around[1]}]`}`
    node = around?.[2]
  }
  return path
}
