// All that the engine knows of a format: its nodes, and the holes that they offer to a pattern.
import type { Random } from './random.ts'

export type Verdict = 'fails' | 'passes' | 'unresolved'

/** How finely a text is cut into nodes. Each granularity is another tree over the same content. */
export type Granularity = 'syntax' | 'lines' | 'tokens' | 'characters' | 'layout'

/** A node of the immutable tree that every input becomes. Each optional member enables one more pass. */
export interface Node {
  /** Which implementation made the node. An edit that fits one family fits no other. */
  readonly family: string
  readonly type: string
  /** Roughly the number of characters that the node prints as. */
  readonly size: number
  /** Orders nodes of one size: `0` before `7`, `a` before `Z`. Never negative. */
  readonly complexity: number
  /** Depends on the content alone, so it is the same in every process and at every granularity. */
  readonly hash: number
  readonly children: readonly Node[]
  /** The node may be deleted from its parent. */
  readonly optional: boolean
  /** A syntactic category, such as `expression`. Nodes of one sort can replace one another. */
  readonly sort?: string | undefined
  /** The node is a string value. Its children are its parsed text, which is parsed on first access. */
  readonly isText?: boolean
  /** Where `isText`: it is in no language with a syntax of its own. */
  readonly isFreeText?: boolean
  /** The node spans all of a parsed text. */
  readonly isWholeText?: boolean
  /** The node is a named range of a text. Any edit of it may be tried, since `isWellFormed` checks the result. */
  readonly isSpliced?: boolean
  /** The node is spacing or a separator, which a pattern ignores. */
  readonly isLayout?: boolean
  /** The node stands for no value: an entry that holds it is left out. */
  readonly isAbsent?: boolean
  /** The order of the children means nothing. */
  readonly isUnordered?: boolean
  /** The children are items of one kind, so that one which passes is a control for one which fails. */
  readonly isList?: boolean
  /** The children are many, and not worth runs one by one: they are only edited in chunks, and not to the last. */
  readonly isBulk?: boolean
  /** The children are rows, whose cells with the same `column` are deleted together. */
  readonly isTable?: boolean
  readonly column?: number | undefined
  /** The characters of a string, or of a part of one. */
  readonly text?: string
  /** Matches the escapes in the node's text, such as `&amp;`, which are deleted whole or not at all. */
  readonly escapes?: RegExp
  /** The key, if the node is a property of an object. */
  readonly key?: string | undefined
  /** Tells apart nodes of one type that play different parts, such as the properties of an object. */
  readonly label?: string | undefined
  /** The parent's name for this child, such as the `test` of an `if`. */
  readonly field?: string | undefined
  /** Set on a number that `withNumericValue` can change. */
  readonly numericValue?: number | undefined
  /** Set on a name that `withName` can change. */
  readonly name?: string | undefined

  withChildren(children: readonly Node[]): Node
  /** `other`, fitted to the place that this node has in its parent. */
  replacedBy(other: Node): Node
  /** Orders nodes of one size, where no single number could be their `complexity`. */
  precedes?(other: Node): boolean
  withNumericValue?(value: number): Node
  withName?(name: string): Node
  /** Whether a descendant may replace this node. By default, one of the same sort may. */
  admits?(descendant: Node): boolean
  /** Replacements, the simplest first. */
  simpler?(): readonly Node[]
  /** Plainer constructs with much the same meaning, which are tried late. */
  rewrites?(): readonly Node[]
  /** Where `isWholeText`: smaller texts that differ in several places. They are many, and are tried last. */
  restructured?(): Iterable<Node>
  /** For binary data: the ways to cut it into segments, the likeliest first. */
  segmentations?(): Iterable<Segmentation>
  /** Like `withChildren`, but also repairs references to the children that are gone. */
  withReferencesRepaired?(kept: readonly Node[]): Node | undefined
  /** Called on each node that an edit rebuilt. */
  isWellFormed?(): boolean
  /** Where `isText`: the same string, parsed again at this granularity. */
  reparse?(granularity: Granularity): Node
  /** Where `isText`: the same string, with no syntax to keep. */
  asPlainText?(): Node
  /** Where `isText`: another string, parsed in this one's language. */
  readAlike?(other: Node): Node
  /** On the root: controls that need no list. `refusal` is what the code said when it refused the input. */
  loneControls?(refusal: string | undefined): Iterable<Control>
  /** On the root, once its lists hold only culprits: controls made of the items that went, the likeliest first. */
  siblingControls?(): Iterable<Control>
  /** On the root: ways to read the minimal input as variables. `holes` are those that held, by their node. */
  templates?(original: Node, holes: ReadonlyMap<Node, Hole>): Template[]
  /** The holes that might replace the node in a pattern, the most general first. */
  holes?(): readonly Hole[]
  /** Looks for a hole by running the test, when none of `holes` holds. `examples` are parts of the original. */
  searchHole?(examples: readonly Node[]): HoleSearch
  /** For a list: the other children that it could have. */
  surroundings?(): readonly Surroundings[]
  /** The children as a pattern compares them. By default, those that are not layout. */
  outline?(): readonly Node[]
  /** A node that prints as `text`, to show a hole. */
  placeholder?(text: string): Node
}

export interface Segment {
  readonly size: number
  /** It is a stretch with no structure, which is cut at arbitrary places. */
  readonly isOpaque?: boolean
  parts(): readonly Segment[]
}

export interface Segmentation {
  readonly whole: Segment
  /** The node without these segments, and with the lengths around them mended. */
  without(gone: readonly Segment[]): Node
}

/** An experiment that shows whether an edit is itself what makes a candidate fail. */
export interface Control {
  /** The control holds only if this passes. */
  readonly input?: Node
  /** `input` with the edits that led to a candidate. */
  withEditsOf?(candidate: Node): Node
  objectionsTo(candidate: Node): Objection[]
}

/** A candidate is refused if each of these inputs gets one of its verdicts. They are run in order. */
export type Objection = readonly { readonly input: Node; readonly verdicts: readonly Verdict[] }[]

/** A set of nodes with a name that users know, such as `<number < 0>`. */
export interface Hole {
  readonly name: string
  /** The members most likely to make the test pass, the likeliest first. */
  readonly edgeCases: readonly Node[]
  sample(random: Random): Node
  matches(node: Node): boolean
  /** The parts of a node of which any may match in its place. */
  partsOf?: ((node: Node) => readonly Node[]) | undefined
  /** A value just beyond the set's boundary. If that fails too, the boundary is in the wrong place. */
  readonly outside?: Node | undefined
  /** The entry that holds the hole may be missing. */
  readonly mayBeAbsent?: boolean
  /** A member that is unresolved refutes the hole, as one that passes does. */
  readonly isStrict?: boolean
  /** The members are names, which may have to differ from the input's other names. */
  readonly isName?: boolean
  /** The hole varies in samples but is not shown: white space, or a part that a grammar lets be absent. */
  readonly isInvisible?: boolean
  /** The noun for the hole where several parts share it, as in `<$name1>`. */
  readonly sharedNoun?: string | undefined
  /** Turns a member from the original input into a sample, if it can be one. By default it is used as it is. */
  fitToSite?(member: Node): Node | undefined
}

/** Yields nodes for one place, and is told of each whether the input still fails with it. */
export type HoleSearch = Generator<Node, Hole | undefined, boolean>

/** What else a list might hold at one gap. Each member is a list whose children are inserted there. */
export interface Surroundings extends Hole {
  /** The index of the child before which they are inserted. */
  readonly gap: number
  /** The child that shows in a pattern that more may stand here. */
  readonly ellipsis: Node
  /** Where the children are items: the list with those of `member` in place of its own. */
  alone?(member: Node): Node
  /** The children that the list had in the original. */
  readonly originalItems?: readonly Node[]
}

/** The minimal input with the types, keys and lists that reduction took from it, and its variables. */
export interface Template {
  readonly root: Node
  readonly variables: ReadonlyMap<Node, Variable>
}

/** A date is a number of milliseconds, a list is its items, and a missing key is `undefined`. */
export type Value = number | string | boolean | null | undefined | Node | readonly Node[]

/** A part of an input that a condition can speak of. */
export interface Variable {
  readonly kind: 'number' | 'date' | 'string' | 'boolean' | 'list' | 'other'
  /** What its hole is called, such as `integer`. */
  readonly noun: string
  readonly key: string | undefined
  /** The key does not stand next to it in the pattern, as the header of a table does not. */
  readonly isKeyHidden?: boolean
  /** Its value in the user's own culprit, and in the minimal input. */
  readonly own: Value
  readonly minimal: Value
  /** The different values that the original has in such a place. */
  readonly seen: readonly Value[]
  /** Its value in each of the original's items in turn, from the user's own on. */
  readonly inRows: readonly Value[]
  /** What the code under test compares its key with, beside those. */
  readonly constants?: readonly Value[]
  /** They repeat, so they are codes, and no amounts or names. */
  readonly isVocabulary: boolean
  /** No hole took in its whole type, so it is known to matter. */
  readonly matters: boolean
  /** The minimal input lacks its key. */
  readonly isRestored?: boolean
  /** Of a number or a date: only multiples of this can be written. */
  readonly step?: number | undefined
  /** Of a list: what each of its items holds. */
  readonly columns?: readonly Column[]
  /** Of a list: what an item must have to be counted, such as `role = "admin"`. */
  readonly filter?: string | undefined
  /** Undefined if the node is of another kind. */
  read(node: Node): { value: Value } | undefined
  /** The parts of a node of which any may be its value, such as the lines of a text. */
  partsOf?(node: Node): readonly Node[]
  /** Undefined if the value cannot be written here. */
  write(value: Value): Node | undefined
  spell(value: Value): string
}

export interface Column {
  /** Undefined where the items are the values. */
  readonly key: string | undefined
  readonly kind: 'number' | 'string' | 'boolean'
  /** It may be summed. */
  readonly isAmount: boolean
  read(item: Node): Value
  write(item: Node, value: Value): Node
}

/** The total order that every accepted candidate descends, which is why a search ends. */
export function isSmaller(a: Node, b: Node): boolean {
  return a.size === b.size ? (a.precedes?.(b) ?? a.complexity < b.complexity) : a.size < b.size
}

export function admits(place: Node, descendant: Node): boolean {
  return place.admits?.(descendant) ?? (place.sort !== undefined && place.sort === descendant.sort)
}
