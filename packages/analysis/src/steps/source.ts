/** The syntax of a test file, with what the steps of a test need beyond instrumenting: parents and names. */
import { readFileSync } from 'node:fs'
import type { Node } from '@babel/types'
import { digest } from '@boildown/formats'
import type { PartInfo } from '../instrument/sites.ts'
import {
  childrenOf,
  descendantsOf,
  endOf,
  parseModule,
  startOf,
  withoutPreamble,
} from '../instrument/syntax.ts'
import type { Module, Site } from '../trace/runtime.ts'

export const contains = (outer: Node, inner: Node): boolean =>
  startOf(outer) <= startOf(inner) && endOf(inner) <= endOf(outer)

export const isCall = ({ type }: Node): boolean => /(Call|New|TaggedTemplate)Expression$/.test(type)

export const has = (node: Node, test: (each: Node) => boolean): boolean => [...descendantsOf(node)].some(test)

export class TestSource {
  readonly text: string
  readonly program: Node
  readonly #parents = new Map<Node, Node>()
  readonly #sites = new Map<string, Site>()

  private constructor(text: string, { file, sites }: Module) {
    this.text = text
    this.program = parseModule(text, file)
    for (const node of descendantsOf(this.program))
      for (const child of childrenOf(node)) this.#parents.set(child, node)
    for (const site of sites) {
      const part = partOf(site)
      if (part) this.#sites.set(`${part.kind} ${part.start} ${part.end}`, site)
    }
  }

  /** Undefined where what ran is not what the file holds, as after a plugin's `load` hook. */
  static read(module: Module, text = readFileSync(module.file, 'utf8')): TestSource | undefined {
    const source = withoutPreamble(text)
    return digest(source) === module.digest ? new TestSource(source, module) : undefined
  }

  siteOf(kind: PartInfo['kind'], node: Node): Site | undefined {
    return this.#sites.get(`${kind} ${startOf(node)} ${endOf(node)}`)
  }

  textOf(node: Node): string {
    return this.text.slice(startOf(node), endOf(node))
  }

  /** The node and those around it, innermost first. */
  *around(node: Node): Generator<Node> {
    for (let each: Node | undefined = node; each; each = this.#parents.get(each)) yield each
  }

  parentOf(node: Node): Node | undefined {
    return this.#parents.get(node)
  }
}

export const partOf = ({ info }: Site): PartInfo | undefined => ('part' in info ? info.part : undefined)

export type Name = Node & { name: string }

/** Every name in the node that may mean a variable or a type. */
export function namesUsedIn(root: Node): Name[] {
  const names: Name[] = []
  const pending: unknown[] = [root]
  while (pending.length > 0) {
    const node = pending.pop() as Node | undefined
    if (typeof node?.type !== 'string') continue
    if (node.type === 'Identifier' || node.type === 'JSXIdentifier') names.push(node)
    const labels =
      node.type === 'JSXAttribute' ? /^name$/ : Reflect.get(node, 'computed') ? undefined : /^(key|property)$/
    for (const [key, child] of Object.entries(node)) {
      if (!labels?.test(key)) for (const each of [child].flat()) pending.push(each)
    }
  }
  return names.sort((a, b) => startOf(a) - startOf(b))
}
