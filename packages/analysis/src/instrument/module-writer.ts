import type { Node } from '@babel/types'
import { Scopes } from './scopes.ts'
import { LOOKUP, NONE, type Operand, type PartInfo, type SiteIndex, type SiteKind } from './sites.ts'
import { childrenOf, endOf, startOf } from './syntax.ts'

/** Rewritten code, and the sites whose values it is made of. */
export interface Written {
  code: string
  operands: Operand[]
}

/** How an expression's value is used, where that changes what its hook must know. */
export interface Use {
  discarded?: boolean
  awaited?: boolean
  /** The call that it is an argument of. */
  host?: SiteIndex
  /** The site that says whether its declaration is cut. */
  guard?: string | undefined
}

export const siteOf = ({ operands }: Written): SiteIndex => operands[0]?.site ?? NONE

/** The state of rewriting one module. `rewrite` holds the rules. */
export class ModuleWriter {
  readonly sites: SiteKind[] = []
  readonly scopes = new Scopes()
  /** The tests of the `if`s, loops and `catch`es that decide whether the current code runs. */
  conditions: SiteIndex[] = []
  /** Names that hoisted mock factories read: their declarations must stay as they are. */
  readonly pinned: Set<string>
  /** The bodies of tests and of `beforeEach` hooks. Only these have parts. */
  readonly testFunctions: Node[] = []
  readonly #source: string
  readonly #rewrite: (writer: ModuleWriter, node: Node, use: Use) => Written

  constructor(
    source: string,
    pinned: Set<string>,
    rewrite: (writer: ModuleWriter, node: Node, use: Use) => Written,
  ) {
    this.#source = source
    this.pinned = pinned
    this.#rewrite = rewrite
  }

  write(node: Node, use: Use = {}): Written {
    return this.scopes.inside(node, () => this.#rewrite(this, node, use))
  }

  verbatim(node: Node): Written {
    return { code: this.#source.slice(startOf(node), endOf(node)), operands: [] }
  }

  /** The node's own text, with each child replaced by what `write` makes of it. */
  splice(node: Node, write: (child: Node) => Written = (child) => this.write(child)): Written {
    const spliced: Written = { code: '', operands: [] }
    let position = startOf(node)
    for (const child of childrenOf(node)) {
      const { code, operands } = write(child)
      spliced.code += this.#source.slice(position, startOf(child)) + code
      spliced.operands.push(...operands)
      position = endOf(child)
    }
    spliced.code += this.#source.slice(position, endOf(node))
    return spliced
  }

  add(site: SiteKind): SiteIndex {
    return this.sites.push(site) - 1
  }

  /** Passes the value of `code` through a new site. */
  hook(site: SiteKind, code: string): Written {
    const index = this.add(site)
    return { code: ` ${LOOKUP}(${index}).value((${code}))`, operands: [{ site: index }] }
  }

  part(kind: PartInfo['kind'], node: Node): PartInfo | undefined {
    const [start, end] = [startOf(node), endOf(node)]
    const isInTest = this.testFunctions.findLast((each) => startOf(each) <= start && end <= endOf(each))
    return isInTest && { kind, start, end }
  }

  /** The code of a new site that says whether the node is cut. Undefined outside a test. */
  guard(kind: PartInfo['kind'], node: Node): string | undefined {
    const part = this.part(kind, node)
    return part && `${LOOKUP}(${this.add({ type: 'guard', part })})`
  }

  /** An item of a list or of an object, which is left out when it is cut. */
  optional(node: Node, code: string, [open, close] = '[]'): string {
    const guard = this.guard('item', node)
    return guard ? `...(${guard}.isCut() ? ${open}${close} : ${open}${code}${close})` : code
  }

  under<T>(conditions: SiteIndex[], work: () => T): T {
    const outer = this.conditions
    this.conditions = conditions.filter((site) => site !== NONE)
    const result = work()
    this.conditions = outer
    return result
  }
}
