/** A source file as nested lists whose items can be exchanged one by one without breaking its syntax. */
import type { Node } from '@babel/types'
import { conventions } from '@boildown/conventions'
import { debugError } from '@boildown/debug'
import { endOf, parseModule, startOf, unwrap } from '../instrument/syntax.ts'
import { declaredBy, type Names, noNames, noteNames } from './names.ts'

export type Range = [start: number, end: number]

/** A statement, a member of a class, an object or an array, one imported name, or a line of other text. */
export interface Item {
  kind: string
  /** What it declares. */
  name?: string | undefined
  range: Range
  /** Its text around its lists. */
  frame: string[]
  lists: List[]
  /** What the frame says, without comments, layout and types. */
  tokens: string[]
  /** The same for all of it. */
  content: string
  /** Those of the frame. */
  names: Names
  /** It does nothing when the code runs. */
  isInert?: boolean
}

export interface List {
  kind: string
  range: Range
  separator: string
  items: Item[]
}

export const IMPORT = 'import'
const WITHOUT_EFFECT = new Set(
  `start end loc range extra errors comments sourceType typeAnnotation returnType typeParameters typeArguments
  superTypeParameters implements accessibility readonly shorthand`.split(/\s+/),
)
const INERT = /^(TS(Interface|TypeAlias)Declaration|TSDeclare\w+|TSIndexSignature|EmptyStatement)$/

export function readItems(text: string, file: string): Item {
  try {
    if (conventions.scriptFile.test(file)) return new Reader(text).item(parseModule(text, file), true)
  } catch (error) {
    debugError(`reading ${file} for its changes`, error)
  }
  return readLines(text)
}

export function readLines(text: string): Item {
  const items = Array.from(text.matchAll(/.*\r?\n|.+/g), ({ 0: line, index }): Item => {
    const content = line.trimEnd()
    const range: Range = [index, index + content.length]
    return { kind: 'line', range, frame: [content], lists: [], tokens: [content], content, names: noNames() }
  })
  const range: Range = [0, text.trimEnd().length]
  const lists = [{ kind: 'lines', range, separator: '\n', items }]
  const frame = ['', text.slice(range[1])]
  return { kind: 'text', range, frame, lists, tokens: [], content: text, names: noNames() }
}

export function isInert(node: Node): boolean {
  const { declare, importKind, exportKind, declaration } = node as unknown as Record<string, unknown>
  if (node.type === 'JSXText') return /^\s*\n\s*$/.test(node.value)
  const isType = declare === true || importKind === 'type' || exportKind === 'type'
  return isType || INERT.test(node.type) || (!!declaration && isInert(declaration as Node))
}

class Reader {
  readonly #text: string

  constructor(text: string) {
    this.#text = text
  }

  item(root: Node, isFile = false): Item {
    const range: Range = isFile ? [0, this.#text.length] : [startOf(root), endOf(root)]
    const [tokens, contents, lists, names] = [[], [], [], noNames()] as [string[], string[], List[], Names]
    const say = (token: string): unknown => [tokens.push(token), contents.push(token)]
    const visit = (wrapped: Node, parent?: Node): void => {
      const node = unwrap(wrapped)
      noteNames(names, node, parent)
      say(node.type)
      for (const [key, value] of Object.entries(node)) {
        if (WITHOUT_EFFECT.has(key) || (value === false && key === 'optional')) continue
        const list = Array.isArray(value) ? this.#list(node, key, value) : undefined
        if (list) {
          lists.push(list)
          for (const item of list.items) if (!item.isInert) contents.push(item.content)
        } else {
          for (const each of [value].flat()) {
            if (typeof each?.type === 'string') isInert(each) || visit(each, node)
            else if (node.type === 'JSXText') say(each.replace(/\s*\n\s*/g, '\n'))
            else say(JSON.stringify(each, (_, part) => (typeof part === 'bigint' ? String(part) : part)))
          }
        }
        if (Array.isArray(value)) say(']')
      }
    }
    visit(root)
    lists.sort((a, b) => a.range[0] - b.range[0])
    const bounds = [range[0], ...lists.flatMap((list) => list.range), range[1]]
    const frame = Array.from({ length: lists.length + 1 }, (_, index) =>
      this.#text.slice(bounds[2 * index], bounds[2 * index + 1]),
    )
    Object.assign(names, declaredBy(root))
    const name = names.declared[0] ?? names.exported[0]
    return {
      kind: root.type,
      name,
      range,
      frame,
      lists,
      tokens,
      content: contents.join(' '),
      names,
      isInert: isInert(root),
    }
  }

  #list(owner: Node, key: string, nodes: (Node | null)[]): List | undefined {
    const separator = separatorOf(owner, key)
    if (separator === undefined || nodes.includes(null)) return undefined
    const [first, last] = [nodes[0], nodes.at(-1)]
    const inside = endOf(owner) - (owner.type === 'Program' || owner.type === 'SwitchCase' ? 0 : 1)
    if (!(first && last) && separator !== ';\n') return undefined
    const range: Range = first && last ? [startOf(first), endOf(last)] : [inside, inside]
    // A list that loses all of its items must lose its last comma too.
    if (separator === ',\n') range[1] += /^\s*,/.exec(this.#text.slice(range[1], inside))?.[0].length ?? 0
    const items = (nodes as Node[]).flatMap((node) => this.#namesOfImport(node) ?? this.item(node))
    return { kind: owner.type, range, separator, items }
  }

  /** One item for each name, since each is needed by other statements. */
  #namesOfImport(node: Node): Item[] | undefined {
    if (node.type !== 'ImportDeclaration' && node.type !== 'ExportNamedDeclaration') return undefined
    const { specifiers, source } = node
    if (specifiers.length === 0) return undefined
    const from = source ? ` from ${this.#text.slice(startOf(source), endOf(node))}` : ''
    return specifiers.map((specifier) => {
      const item = this.item(specifier)
      const name = /^(Import|Export)Specifier$/.test(specifier.type) ? `{ ${item.frame} }` : item.frame
      const tokens = [...item.tokens, source?.value ?? '']
      const verb = node.type === 'ImportDeclaration' ? 'import' : 'export'
      return {
        ...item,
        kind: IMPORT,
        isInert: item.isInert || isInert(node),
        name: `${verb} ${item.name}`,
        frame: [`${verb} ${name}${from}`],
        tokens,
        content: tokens.join(' '),
      }
    })
  }
}

/** Data and markup on one line are read as a whole. */
function separatorOf({ type, loc }: Node, key: string): string | undefined {
  const place = `${type}.${key}`
  if (/^(Program|BlockStatement|ClassBody|StaticBlock|TSModuleBlock)\.body$/.test(place)) return ';\n'
  if (place === 'SwitchCase.consequent') return ';\n'
  if (place === 'SwitchStatement.cases') return '\n'
  if (loc?.start.line === loc?.end.line) return undefined
  if (place === 'ObjectExpression.properties' || place === 'ArrayExpression.elements') return ',\n'
  return key === 'children' ? '' : undefined
}
