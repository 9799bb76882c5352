import type { Range } from '../../text/language.ts'
import type { Derivation, Rule } from '../rules.ts'

type Kind = Pick<Derivation, 'rule' | 'optional'>

/** A rule or a block that is being matched. It has no range until it has a token. */
interface Frame extends Kind {
  range?: Range | undefined
  children: Derivation[]
}

/** Builds a derivation from left to right. What matches no token gets no node. */
export class TreeBuilder {
  readonly #outer: Frame[] = []
  #frame: Frame = { children: [] }

  open(kind: Kind): void {
    this.#outer.push(this.#frame)
    this.#frame = { ...kind, children: [] }
  }

  /** Adds a token. One with no rule extends the range, and gets no node. */
  add({ start, end }: Range, rule: Rule | undefined): void {
    this.#append({ start, end }, rule ? [{ rule, start, end, children: () => [] }] : [])
  }

  close(): void {
    const inner = this.#frame
    this.#frame = this.#outer.pop() as Frame
    if (inner.range) this.#append(inner.range, nodesOf(inner, inner.range))
  }

  /** All that a left-recursive rule has matched so far becomes its first child. */
  nest(): void {
    const frame = this.#frame
    if (frame.range) frame.children = nodesOf(frame, frame.range)
  }

  result(): readonly Derivation[] {
    return this.#frame.children
  }

  #append({ start, end }: Range, nodes: readonly Derivation[]): void {
    this.#frame.range = { start: this.#frame.range?.start ?? start, end }
    for (const node of nodes) this.#frame.children.push(node)
  }
}

function nodesOf({ rule, optional, children }: Frame, { start, end }: Range): Derivation[] {
  if (rule) return [{ rule, start, end, children: () => children }]
  if (!optional) return children
  const [first] = children
  const isAlone = first?.start === start && first.end === end
  return [{ ...(isAlone ? first : { start, end, children: () => children }), optional }]
}
