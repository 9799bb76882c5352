// What a format tells the generaliser. Only a hole's first four members are required.
import type { Node } from './node.ts'
import type { Random } from './random.ts'

/** A set of nodes with a name that users know, such as `<number < 0>`. */
export interface Hole {
  readonly name: string
  /** The members most likely to refute it, the likeliest first. */
  readonly telling: readonly Node[]
  sample(random: Random): Node
  matches(node: Node): boolean
  /** What lies just beyond its boundary. If that fails too, the boundary is in the wrong place. */
  readonly outside?: Node | undefined
  /** A member that is unresolved refutes it too. */
  readonly isStrict?: boolean
  /** Its members are names, of which it may matter that they differ from the others. */
  readonly isName?: boolean
  /** It varies in samples, and is not shown: white space, or a part that a grammar lets be absent. */
  readonly isInvisible?: boolean
  /** What it is called where several parts share it, if not as it is alone. */
  readonly sharedNoun?: string | undefined
  /** A part of the original input that `matches`, as a sample. By default, the part as it is. */
  adopt?(member: Node): Node | undefined
}

/** Yields nodes for one place, and is told of each whether the input still fails with it. */
export type HoleSearch = Generator<Node, Hole | undefined, boolean>

/** What else a list might hold at one gap. Each member is a list whose children are added to it. */
export interface Surroundings extends Hole {
  /** The index of the child before which they are added. */
  readonly gap: number
  /** The child that shows where more may stand. */
  readonly ellipsis: Node
}
