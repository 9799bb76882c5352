import {
  type Granularity,
  type Hole,
  type HoleSearch,
  hashText,
  type Node,
  type Surroundings,
} from '@boildown/core'
import { detectLanguage, type FormatHints } from '../detect.ts'
import { hasFiller, LONGEST_QUOTED, STRINGS } from '../holes/string-sets.ts'
import type { Language } from '../text/language.ts'
import { keptLines, type Origins, originsAfter } from '../text/origins.ts'
import { largestParsed } from '../text/parse-limit.ts'
import { Piece } from '../text/piece.ts'
import { plainText } from '../text/plain.ts'
import { roughnessOf } from '../text/roughness.ts'
import { type Atom, placeholder } from './atom.ts'
import { anyValue, inquireInto, keyHoles, stringHoles } from './holes.ts'
import { isIdentifier } from './quote.ts'
import { type Origin, type Place, ValueNode } from './value-node.ts'

/** The string that a node descends from. Its language is detected once, when first needed. */
export interface Document {
  readonly original: string
  language?: Language
  readonly hints: FormatHints
}

interface Reading {
  readonly text: string
  readonly grain: Granularity
  /** Those of the text that was last read. */
  readonly origins?: (() => Origins) | undefined
  /** The tree, once it was edited. */
  readonly edited?: Piece | undefined
}

/** A string. Its one child is its text, as a tree of the language that it is in. */
export class StringNode extends ValueNode {
  readonly type = 'string'
  readonly document: Document
  private readonly reading: Reading
  private knownChildren: readonly Node[] | undefined

  constructor(document: Document, place: Place, origin?: Origin, reading?: Reading) {
    super(place, origin)
    this.document = document
    this.reading = reading ?? { text: document.original, grain: 'syntax' }
  }

  get text(): string {
    return this.reading.text
  }
  get wording(): string {
    return this.text
  }
  get size(): number {
    return this.text.length
  }
  get roughness(): number {
    return roughnessOf(this.text)
  }
  get hash(): number {
    return hashText(this.text)
  }
  get name(): string | undefined {
    return this.place.role === 'key' ? this.text : undefined
  }

  get language(): Language {
    this.document.language ??= detectLanguage(this.document.original, this.document.hints)
    return this.document.language
  }

  get children(): readonly Node[] {
    const { text, grain, edited } = this.reading
    const { role } = this.place
    if (text === '' || role === 'fixed') return []
    // A key that is a plain word is needed as it is or not at all. Others are taken apart last.
    if (role === 'key' && (grain !== 'characters' || /^[A-Za-z]{1,12}$/.test(text))) return []
    this.knownChildren ??= [edited ?? Piece.of(text, this.language.read(text, grain))]
    return this.knownChildren
  }

  withChildren(children: readonly Node[]): StringNode {
    // A pattern puts other text around its own.
    if (children.length > 1) return this.withName((children as Piece[]).map(({ text }) => text).join(''))
    const edited = children[0] as Piece | undefined
    return edited ? this.with({ ...this.reading, text: edited.text, edited }) : this.withName('')
  }

  movedTo(place: Place, origin = this.origin): StringNode {
    return new StringNode(this.document, place, origin, this.reading)
  }

  withName(text: string): StringNode {
    return this.with({ text, grain: this.reading.grain, origins: () => new Int32Array(text.length).fill(-1) })
  }

  reread(grain: Granularity): StringNode {
    const { text, edited, origins } = this.reading
    if (!edited) return grain === this.reading.grain ? this : this.with({ text, grain, origins })
    const composed = originsAfter(edited, origins?.())
    return this.with({ text, grain, origins: () => composed })
  }

  asPlainText(): StringNode {
    const document = {
      ...this.document,
      language: plainText(this.language.extension, largestParsed(this.document.hints.timeLimit)),
    }
    return new StringNode(document, this.place, this.origin, this.reading)
  }

  readAlike(other: Node): StringNode {
    const { text } = other as StringNode
    const language = this.language.accepts(text) ? this.language : plainText()
    return new StringNode({ original: text, hints: {}, language }, this.place)
  }

  isWellFormed(): boolean {
    const { role, slot } = this.place
    if (role === 'key') return slot ? isIdentifier(this.text) : this.text !== ''
    // Inside a value, a string is free to be empty, whatever it once held.
    return (this.text === '' && role !== 'root') || this.language.accepts(this.text)
  }

  simpler(): StringNode[] {
    return this.isOpen || this.place.role === 'part' ? [this.withName(''), this.withName('a')] : []
  }

  holes(): Hole[] {
    if (this.place.role === 'key' && !this.place.slot) return keyHoles()
    if (!this.isOpen) return []
    const isFreeText = this.text === '' || this.language.isFreeText
    return [...anyValue(this), ...(isFreeText ? stringHoles(this.text) : [])]
  }

  *inquire(examples: readonly Node[]): HoleSearch {
    return this.place.role === 'free' ? yield* inquireInto(this, examples) : undefined
  }

  surroundings(): Surroundings[] {
    if (!this.isOpen || !hasFiller(this.text) || this.size > LONGEST_QUOTED || !this.language.isFreeText)
      return []
    const holding = (text: string): StringNode => this.withChildren([Piece.bare(text)])
    return [0, 1].map((gap) => ({
      gap,
      name: '…',
      ellipsis: Piece.bare('…'),
      telling: STRINGS.telling.filter(Boolean).map(holding),
      sample: (random) => holding(STRINGS.sample(random)),
      matches: () => false,
    }))
  }

  placeholder(text: string): Atom {
    return placeholder(text)
  }

  /** Where each of its characters stood in the original. */
  get keptOffsets(): Origins {
    return this.reread(this.reading.grain).reading.origins?.()
  }

  /** `lines 14-16`, when the original had several lines and this is less than all of it. */
  keptLines(): string | undefined {
    const origins = this.keptOffsets
    return origins && keptLines(this.document.original, this.text, origins)
  }

  private with(reading: Reading): StringNode {
    return new StringNode(this.document, this.place, this.origin, reading)
  }
}
