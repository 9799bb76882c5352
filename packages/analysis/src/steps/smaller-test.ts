import type { Node } from '@babel/types'
import type { Edits } from '../trace/runtime.ts'
import { type Part, removes } from './parts.ts'
import type { Script } from './script.ts'
import { contains } from './source.ts'

/** A test without some of its parts, and with other texts for some of its nodes. */
export class SmallerTest {
  readonly script: Script
  readonly parts: Part[]
  readonly cut: readonly Part[]
  readonly texts: ReadonlyMap<Node, string>

  constructor(
    script: Script,
    parts: Part[],
    cut: readonly Part[] = [],
    texts: ReadonlyMap<Node, string> = new Map(),
  ) {
    this.script = script
    this.parts = parts
    this.cut = cut
    this.texts = texts
  }

  holds(node: Node): boolean {
    return !this.cut.some((part) => removes(part, node, this.script))
  }

  /** The parts that are still there. */
  get left(): Part[] {
    return this.parts.filter((part) => !this.cut.includes(part) && this.holds(part.node))
  }

  isUsed(declaration: Node): boolean {
    return this.script.declarations.get(declaration)?.uses.some((use) => this.holds(use)) ?? false
  }

  /** A declaration takes the statements that use it along. Undefined if one of those must stay. */
  without(parts: Part[]): SmallerTest | undefined {
    const smaller = new SmallerTest(this.script, this.parts, [...this.cut, ...parts], this.texts)
    const [orphan] = [...this.script.declarations].flatMap(([statement, { uses }]) =>
      smaller.holds(statement) ? [] : uses.filter((use) => smaller.holds(use)),
    )
    if (!orphan) return smaller
    const user = this.parts.findLast(({ kind, node }) => kind === 'statement' && contains(node, orphan))
    return user && smaller.without([user])
  }

  withTexts(texts: Iterable<readonly [Node, string]>): SmallerTest {
    return new SmallerTest(this.script, this.parts, this.cut, new Map([...this.texts, ...texts]))
  }

  /** What makes the instrumented test run as this one. */
  edits(codeOf: (literal: Node) => string): Edits {
    const { source } = this.script
    const changed = [...this.cut.flatMap(({ site, node }) => (site ? [] : node)), ...this.texts.keys()]
    const literals = new Set(
      changed.flatMap(
        (node) => [...source.around(node)].find((each) => source.siteOf('literal', each)) ?? [],
      ),
    )
    return {
      cut: this.cut.flatMap(({ site }) => site?.id ?? []),
      literals: Object.fromEntries(
        [...literals].map((node) => [source.siteOf('literal', node)?.id, codeOf(node)]),
      ),
    }
  }
}
