import type { Token } from '../../text/code.ts'
import type { Derivation, Rule } from '../rules.ts'

type Kind = Pick<Derivation, 'rule' | 'optional'>

/** A rule or a block that is being matched. It has no range until it has a token. */
interface Frame extends Kind {
  range?: Token | undefined
  children: Derivation[]
}

/** Builds a derivation from left to right. What matches no token gets no node. */
export class TreeBuilder {
  private readonly outer: Frame[] = []
  private frame: Frame = { children: [] }

  open(kind: Kind): void {
    this.outer.push(this.frame)
    this.frame = { ...kind, children: [] }
  }

  /** A token with no rule only takes up room. */
  add({ start, end }: Token, rule: Rule | undefined): void {
    this.append({ start, end }, rule ? [{ rule, start, end, children: () => [] }] : [])
  }

  close(): void {
    const inner = this.frame
    this.frame = this.outer.pop() as Frame
    if (inner.range) this.append(inner.range, nodesOf(inner, inner.range))
  }

  /** All that a left-recursive rule has matched so far becomes its first child. */
  nest(): void {
    const { frame } = this
    if (frame.range) frame.children = nodesOf(frame, frame.range)
  }

  result(): readonly Derivation[] {
    return this.frame.children
  }

  private append({ start, end }: Token, nodes: readonly Derivation[]): void {
    this.frame.range = { start: this.frame.range?.start ?? start, end }
    for (const node of nodes) this.frame.children.push(node)
  }
}

function nodesOf({ rule, optional, children }: Frame, { start, end }: Token): Derivation[] {
  if (rule) return [{ rule, start, end, children: () => children }]
  if (!optional) return children
  const [first] = children
  const isAlone = first?.start === start && first.end === end
  return [{ ...(isAlone ? first : { start, end, children: () => children }), optional }]
}
