import type { Hole, HoleSearch, Surroundings } from './hole.ts'

/** How finely a text is cut into nodes. Each grain is another tree over the same content. */
export type Granularity = 'syntax' | 'lines' | 'tokens' | 'characters' | 'layout'

/**
 * A node of the one immutable tree that every input becomes. The engine knows nothing else about a
 * format: each optional member that a node has lets one more pass work on it.
 */
export interface Node {
  readonly type: string
  /** About the characters it prints as. */
  readonly size: number
  /** Orders nodes of one size: `0` before `7`, `a` before `Z`. Never negative. */
  readonly roughness: number
  /** Of the content alone, so the same in every process and at every grain. */
  readonly hash: number
  readonly children: readonly Node[]
  /** Its parent can do without it. */
  readonly optional: boolean
  /** Nodes of one sort can stand in for one another. */
  readonly sort?: string | undefined
  /** Spacing or a separator, which a pattern overlooks. */
  readonly isLayout?: boolean
  /** The order of its children means nothing. */
  readonly isUnordered?: boolean
  /** Its children are rows, and those of their children that have the same `column` go together. */
  readonly isTable?: boolean
  readonly column?: number | undefined
  /** What a string, or a part of one, says. */
  readonly wording?: string
  /** A named range of a text. It can be cut out or swapped blindly, since `isWellFormed` will tell. */
  readonly isSpliced?: boolean
  /** Tells apart nodes of one type that play different parts, such as the keys of an object. */
  readonly label?: string | undefined
  /** What its parent calls it. */
  readonly field?: string | undefined
  /** Set on a number that `withNumericValue` can change. */
  readonly numericValue?: number | undefined
  /** Set on a name that `withName` can change. */
  readonly name?: string | undefined

  withChildren(children: readonly Node[]): Node
  /** `other`, fitted to the place that this node has in its parent. */
  replacedBy(other: Node): Node
  /** Orders nodes of one size, where no one number could be their `roughness`. */
  precedes?(other: Node): boolean
  withNumericValue?(numericValue: number): Node
  withName?(name: string): Node
  /** Whether a descendant may take its place. By default, one of its own sort may. */
  admits?(descendant: Node): boolean
  /** Replacements, the simplest first. */
  simpler?(): readonly Node[]
  /** Other ways to say much the same, which are tried late. */
  rewrites?(): readonly Node[]
  /** Like `withChildren`, but also repairs what referred to the children that are gone. */
  mended?(kept: readonly Node[]): Node | undefined
  /** Asked of each node that an edit rebuilt. */
  isWellFormed?(): boolean
  /** The same content, read afresh. */
  reread?(grain: Granularity): Node
  /** Of a text: the same content, in no language. */
  asPlainText?(): Node
  /** Of a text: another text, read in this one's language. */
  readAlike?(other: Node): Node
  /** What it might stand for in a pattern, the most general first. */
  holes?(): readonly Hole[]
  /** Looks for a hole that takes runs to work out, when none of `holes` will do. `examples` are parts of the original. */
  inquire?(examples: readonly Node[]): HoleSearch
  /** Of a list that could hold more than it does. */
  surroundings?(): readonly Surroundings[]
  /** Its children as a pattern compares them, where that is not just those that are no layout. */
  outline?(): readonly Node[]
  /** A node that prints as `text`, to show a hole. */
  placeholder?(text: string): Node
}

/** The one order that every accepted candidate descends, which is why a search ends. */
export function isSmaller(a: Node, b: Node): boolean {
  return a.size === b.size ? (a.precedes?.(b) ?? a.roughness < b.roughness) : a.size < b.size
}

export function admits(place: Node, descendant: Node): boolean {
  return place.admits?.(descendant) ?? (place.sort !== undefined && place.sort === descendant.sort)
}
