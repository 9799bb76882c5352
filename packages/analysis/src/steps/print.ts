/** A smaller test as source. It is spliced from the user's own text, so names, quotes and layout stay. */
import type { Node } from '@babel/types'
import { childrenOf, endOf, startOf, unwrap } from '../instrument/syntax.ts'
import type { Part } from './parts.ts'
import { isConstantDeclaration, sidesOf, stepsIn } from './script.ts'
import type { SmallerTest } from './smaller-test.ts'
import { contains, isCall } from './source.ts'

/** Stands for a line break inside a template, which must not be indented. */
const OWN_BREAK = '\0'

/** A chain that has become this short is put on one line. */
const LONGEST_LINE = 80

export const withBreaks = (text: string): string => text.replaceAll(OWN_BREAK, '\n')

export class Printer {
  readonly #test: SmallerTest
  readonly #cut = new Map<Node, Part['kind'][]>()
  readonly #dropsTypes: boolean

  constructor(test: SmallerTest, dropsTypes = false) {
    this.#test = test
    this.#dropsTypes = dropsTypes
    for (const { node, kind } of test.cut) this.#cut.set(node, [...(this.#cut.get(node) ?? []), kind])
  }

  /** The statements of the hooks and of the test, for `withBreaks`. */
  steps(): string {
    const { functions } = this.#test.script
    const groups = functions.map((each) =>
      stepsIn(each).filter(({ type }) => each === functions.at(-1) || type !== 'ReturnStatement'),
    )
    return this.#inScopes(groups)
  }

  /** The steps of a function get a block of their own where they declare an earlier name anew. */
  #inScopes(groups: Node[][]): string {
    const { declarations } = this.#test.script
    const declared = groups.map((steps) =>
      steps.flatMap(
        (step) => (this.#isShown(step) && this.#isRead(step) && declarations.get(step)?.names) || [],
      ),
    )
    const inner = declared.findIndex((names, index) =>
      names.some((name) => declared.slice(0, index).flat().includes(name)),
    )
    if (inner < 0) return this.statements(groups.flat())
    const block = this.#inScopes(groups.slice(inner)).replace(/^/gm, '  ')
    return `${this.statements(groups.slice(0, inner).flat())}\n{\n${block}\n}`
  }

  /** From the first column. */
  statements(nodes: Node[]): string {
    const lines = nodes
      .filter((node) => this.#isShown(node))
      .map((node) => this.#statement(node).replaceAll(`\n${this.#indentOf(node)}`, '\n'))
    return lines
      .map((line, index) =>
        /^[([`]/.test(line) && index > 0 && !lines[index - 1]?.endsWith(';') ? `;${line}` : line,
      )
      .join('\n')
  }

  print(node: Node): string {
    const { texts, script } = this.#test
    const text = texts.get(node)
    if (text !== undefined) return text.replaceAll('\n', OWN_BREAK)
    if (this.#isCut(node, 'link') && node.type === 'CallExpression')
      return this.print(childrenOf(unwrap(node.callee))[0] as Node)
    if (this.#isCut(node, 'matcher')) return this.print(sidesOf(node, script.source)?.subject as Node)
    if (this.#dropsTypes && node !== unwrap(node)) return `(${this.print(unwrap(node))})`
    if (node.type === 'TemplateElement')
      return this.#slice(startOf(node), endOf(node)).replaceAll('\n', OWN_BREAK)
    return node.type === 'BlockStatement' ? this.#block(node) : this.#splice(node)
  }

  #isCut(node: Node, kind: Part['kind']): boolean {
    return this.#cut.get(node)?.includes(kind) ?? false
  }

  #isShown(statement: Node): boolean {
    const isUnread =
      this.#test.script.declarations.has(statement) &&
      isConstantDeclaration(statement) &&
      !this.#isRead(statement)
    return !this.#isCut(statement, 'statement') && !isUnread
  }

  #isRead(declaration: Node): boolean {
    const test = this.#test
    const isReplaced = (use: Node): boolean =>
      [...test.texts.keys()].some((node) => contains(node, use) && !this.#isInSubject(use))
    return (
      test.script.declarations.get(declaration)?.uses.some((use) => test.holds(use) && !isReplaced(use)) ??
      false
    )
  }

  #isInSubject(node: Node): boolean {
    const { assertion } = this.#test.script
    return assertion !== undefined && contains(assertion.subject, node)
  }

  #statement(node: Node): string {
    // A semicolon that guards the next line is the end of this statement.
    const printed = this.print(node).replace(/\s+;$/, '')
    const joined = printed.replace(/\n\s*(?=\.\w)/g, '')
    const text = joined.length <= LONGEST_LINE && !joined.includes('//') ? joined : printed
    const declaration = this.#test.script.declarations.get(node)
    const [only, other] = node.type === 'VariableDeclaration' ? node.declarations : []
    const value = declaration?.assigns?.value ?? (other ? undefined : only?.init)
    const isShared = declaration?.assigns?.isSharedWithHelpers
    if (!declaration || !value || isShared) return text
    if (!this.#isRead(node) && (isCall(unwrap(value)) || value.type === 'AwaitExpression'))
      return this.print(value) + (text.endsWith(';') ? ';' : '')
    if (!declaration.assigns) return text
    return `${declaration.assigns.isOnlyOne ? 'const' : 'let'} ${text.replace(/^\((.*)\)(;?)$/s, '$1$2')}`
  }

  #block(node: Node): string {
    const [first] = childrenOf(node)
    const body = this.statements(childrenOf(node))
    if (!first || body === '') return '{}'
    const outer = this.#indentOf(node)
    const isOneLine = !this.#slice(startOf(node), endOf(node)).includes('\n')
    if (isOneLine) return body.includes('\n') ? `{ ${body.replace(/;?\n;?/g, '; ')} }` : `{ ${body} }`
    const inner = this.#indentOf(first)
    return `{\n${inner}${body.replaceAll('\n', `\n${inner}`)}\n${outer}}`
  }

  /** An item goes with the text up to the next one, and the last with the text before it. */
  #splice(node: Node): string {
    const children = childrenOf(node)
    const items: Node[] = 'arguments' in node ? node.arguments : children
    const lastKept = items.findLast((item) => !this.#isCut(item, 'item'))
    let [text, position] = ['', startOf(node)]
    for (const child of children) {
      const gap = this.#slice(position, startOf(child))
      const previous = items[items.indexOf(child) - 1]
      const isGapGone = previous && (this.#isCut(previous, 'item') || previous === lastKept)
      text += (isGapGone ? '' : gap) + (this.#isCut(child, 'item') ? '' : this.print(child))
      position = endOf(child)
    }
    const rest = this.#slice(position, endOf(node))
    return items.length > 0 && !lastKept ? text.trimEnd() + rest.slice(-1) : text + rest
  }

  #slice(start: number, end: number): string {
    return this.#test.script.source.text.slice(start, end).replaceAll('\r\n', '\n')
  }

  /** Of the line on which the node starts. */
  #indentOf(node: Node): string {
    const { text } = this.#test.script.source
    const line = text.slice(text.lastIndexOf('\n', startOf(node)) + 1, startOf(node))
    return /^[ \t]*/.exec(line)?.[0] ?? ''
  }
}
