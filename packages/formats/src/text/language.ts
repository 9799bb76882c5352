import type { Granularity, Hole, Random } from '@boildown/core'
import type { SetSearch } from '../holes/sets.ts'

/** All that a text format has to supply. */
export interface Language {
  /** Without a dot. */
  readonly extension: string
  /** The language accepts any string, so a pattern may show the whole text as `<string>`. */
  readonly isFreeText?: boolean
  /** It accepts texts with a bracket or a tag left open, which a result should not have for that. */
  readonly isLenient?: boolean
  /** A line for the report, on why the text was not read in its own language. */
  readonly caveat?: string
  /** A span over the whole text. It is only given texts that the language accepts. */
  read(text: string, granularity: Granularity): Span
  accepts(text: string): boolean
}

export interface Range {
  readonly start: number
  readonly end: number
}

/** A range of a text, and what may be done to it. Whatever its children leave out is kept as it is. */
export interface Span extends Range {
  readonly type: string
  /** In order, and not overlapping. Called only when they are needed. */
  children?(): readonly Span[]
  /** Set in place of `children` if the span is an embedded text: returns its language. */
  language?(): Language
  /** The children are rows, whose own children have a `column`. */
  readonly isTable?: boolean
  readonly column?: number
  /** For an indented block whose later lines line up with its first: the column at which it starts. */
  readonly indent?: number | undefined
  readonly optional?: boolean | undefined
  /** The range that is deleted with the span, which includes a keyword or a separator: `else `, `, `. */
  readonly outerStart?: number | undefined
  readonly outerEnd?: number | undefined
  /** Names the list that the span is an item of. An item that becomes the last loses its separator. */
  readonly list?: string | undefined
  /** The parent's name for this child, such as the `test` of an `if`. */
  readonly field?: string
  readonly sort?: string | undefined
  /** The sorts that can replace the span. */
  readonly admits?: readonly string[] | undefined
  readonly isName?: boolean
  /** A new name must start with a capital too. */
  readonly isCapitalized?: boolean | undefined
  readonly isNumber?: boolean
  /** Texts that can replace the span, the simplest first. */
  readonly simpler?: readonly string[] | undefined
  /** Plainer constructs with much the same meaning, for when none of `simpler` fails. */
  rewrites?(): readonly string[]
  /** For a whole text: whether an edit of it is well formed, where that depends on the text as it was read. */
  accepts?(edited: string): boolean
  /** For a whole text: see `Node.restructured`. It is given the text as it is by then. */
  restructure?: ((text: string) => Iterable<string>) | undefined
  /** Spaces between the children mean nothing. */
  readonly isCode?: boolean
  /** For a bracketed list with commas: a hole for the other items that it might hold. */
  otherItems?(): TextHole
  readonly isUnordered?: boolean
  readonly holes?: readonly TextHole[] | undefined
  /** How to rewrite the other children so that they no longer refer to those that are gone. */
  repair?(gone: readonly Span[]): ((text: string) => string) | undefined
}

export interface FoundText {
  readonly type: string
  readonly sort: string | undefined
  readonly text: string
}

/** A `Hole` whose members are texts. */
export interface TextHole extends Pick<Hole, 'name' | 'isName' | 'isStrict' | 'sharedNoun'> {
  /** The hole is a rule of a user's grammar. */
  readonly isRule?: boolean
  readonly edgeCases: readonly string[]
  readonly outside?: string | undefined
  sample(random: Random): string
  matches(found: FoundText): boolean
  /** A member from the original input, as it must be written here. Undefined if it cannot stand here. */
  fitToSite?(member: FoundText): string | undefined
  /** The subsets of this hole that contain `text`, the most general first. */
  narrower?(text: string): TextHole[]
  /** Looks for such a subset by trying texts. */
  searchHole?(text: string): SetSearch<string, TextHole>
}
