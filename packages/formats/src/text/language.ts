import type { Granularity, Hole, Random } from '@boildown/core'
import type { SetSearch } from '../holes/sets.ts'

/** All that a text format has to supply. */
export interface Language {
  /** Without a dot. */
  readonly extension: string
  /** Any string is a text of it, so a pattern may call the whole of it `<string>`. */
  readonly isFreeText?: boolean
  /** A span over the whole text. It is only given texts that the language accepts. */
  read(text: string, grain: Granularity): Span
  accepts(text: string): boolean
}

/** A range of a text, and what may be done to it. Whatever its children leave out is kept as it is. */
export interface Span {
  readonly type: string
  readonly start: number
  readonly end: number
  /** In order, and not overlapping. Called only when they are needed. */
  children?(): readonly Span[]
  /** In place of children: it is a text of its own, in this language. */
  language?(): Language
  /** Its children are rows, whose own children have a `column`. */
  readonly isTable?: boolean
  readonly column?: number
  /** Of a block whose later lines line up with its first: how far in that starts. */
  readonly indent?: number | undefined
  readonly optional?: boolean | undefined
  /** Where the text that is removed along with it begins and ends: `else `, `, `. */
  readonly outerStart?: number | undefined
  readonly outerEnd?: number | undefined
  /** The list it is an item of. An item that becomes the last loses its separator. */
  readonly list?: string | undefined
  /** What its parent calls it: the `test` of an `if`. */
  readonly field?: string
  readonly sort?: string | undefined
  /** The sorts that can take its place. */
  readonly admits?: readonly string[] | undefined
  readonly isName?: boolean
  readonly isNumber?: boolean
  /** Texts that can take its place, the simplest first. */
  readonly simpler?: readonly string[] | undefined
  /** Plainer ways to say what it says, for when none of `simpler` will do. */
  rewrites?(): readonly string[]
  /** Spaces between its children mean nothing. */
  readonly isCode?: boolean
  /** Of a list in brackets, with commas: the other items that it might hold, given those that it has. */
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
  /** Of a user's grammar. */
  readonly isRule?: boolean
  readonly telling: readonly string[]
  readonly outside?: string | undefined
  sample(random: Random): string
  matches(found: FoundText): boolean
  /** A member from the original input, as it must be written here. Absent if it cannot stand here. */
  adopt?(member: FoundText): string | undefined
  /** Its subsets that have the `text` that stands here in them, the most general first. */
  narrower?(text: string): TextHole[]
  /** Looks for such a subset by trying texts. */
  inquire?(text: string): SetSearch<string, TextHole>
}
