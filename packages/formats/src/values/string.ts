import { type Granularity, type HoleSearch, hashText, type Node } from '@boildown/core'
import { detectLanguage, type FormatHints } from '../detect.ts'
import { complexityOf } from '../text/complexity.ts'
import type { Language } from '../text/language.ts'
import { keptLines, type Origins, originsAfter } from '../text/origins.ts'
import { pairsOf } from '../text/pairs.ts'
import { largestParsed } from '../text/parse-limit.ts'
import { plainText } from '../text/plain.ts'
import { TextNode } from '../text/text-node.ts'
import { type Atom, placeholder } from './atom.ts'
import { FREE, type Origin, type Place, ValueNode } from './value-node.ts'

/** The original string that a node descends from. Its language is detected once, when first needed. */
export interface Document {
  readonly original: string
  language?: Language
  /** Set where the text stands for a value, which it is turned into again. */
  readonly toValue?: (text: string, realm: typeof globalThis) => unknown
  /** The place in that value of a range of the original text. */
  readonly pathAround?: (start: number, end: number) => string
  keepsPairs?: ((text: string) => boolean) | undefined
  readonly hints: FormatHints
}

interface Reading {
  readonly text: string
  readonly granularity: Granularity
  /** The origins of the text that was last parsed. */
  readonly origins?: (() => Origins) | undefined
  /** The tree, once it was edited. */
  readonly edited?: TextNode | undefined
}

/** A string. Its one child is its text, as a tree of the language that it is in. */
export class StringNode extends ValueNode {
  readonly family = 'string'
  readonly type = 'string'
  readonly isText = true
  readonly document: Document
  readonly #reading: Reading
  /** This string as it was last read in another's language. */
  #alike: { for: Language; node: StringNode } | undefined
  #knownChildren: readonly Node[] | undefined

  constructor(document: Document, place: Place, origin?: Origin, reading?: Reading) {
    super(place, origin)
    this.document = document
    this.#reading = reading ?? { text: document.original, granularity: 'syntax' }
  }

  get text(): string {
    return this.#reading.text
  }
  get size(): number {
    return this.text.length
  }
  get complexity(): number {
    return complexityOf(this.text)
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

  get isFreeText(): boolean {
    return this.language.isFreeText === true
  }

  get children(): readonly Node[] {
    const { text, granularity, edited } = this.#reading
    const { role } = this.place
    if (text === '' || role === 'fixed') return []
    // A key that is a plain word is needed whole or not at all. Other keys are only cut into characters.
    if (role === 'key' && (granularity !== 'characters' || /^[A-Za-z]{1,12}$/.test(text))) return []
    this.#knownChildren ??= [edited ?? TextNode.of(text, this.language.read(text, granularity))]
    return this.#knownChildren
  }

  withChildren(children: readonly Node[]): StringNode {
    // There are several children when a pattern has inserted other text around its own.
    if (children.length > 1) return this.withName((children as TextNode[]).map(({ text }) => text).join(''))
    const edited = children[0] as TextNode | undefined
    return edited ? this.#with({ ...this.#reading, text: edited.text, edited }) : this.withName('')
  }

  movedTo(place: Place, origin = this.origin): StringNode {
    return new StringNode(this.document, place, origin, this.#reading)
  }

  withName(text: string): StringNode {
    return this.#with({
      text,
      granularity: this.#reading.granularity,
      origins: () => new Int32Array(text.length).fill(-1),
    })
  }

  reparse(granularity: Granularity): StringNode {
    const { text, edited, origins } = this.#reading
    if (!edited)
      return granularity === this.#reading.granularity ? this : this.#with({ text, granularity, origins })
    const composed = originsAfter(edited, origins?.())
    return this.#with({ text, granularity, origins: () => composed })
  }

  asPlainText(): StringNode {
    const document = {
      ...this.document,
      language: {
        ...plainText(this.language.extension, largestParsed(this.document.hints.timeLimit)),
        isLenient: false,
      },
      keepsPairs: undefined,
    }
    return new StringNode(document, this.place, this.origin, this.#reading)
  }

  readAlike(other: Node): StringNode {
    const string = other as StringNode
    const { text, granularity, edited } = string.#reading
    if (
      string.document.language === this.language &&
      granularity === 'syntax' &&
      !edited &&
      string.place.role !== 'fixed'
    )
      return string
    if (string.#alike?.for !== this.language) {
      const language = this.language.accepts(text) ? this.language : plainText()
      string.#alike = {
        for: this.language,
        node: new StringNode({ original: text, hints: {}, language }, FREE),
      }
    }
    return string.#alike.node
  }

  isWellFormed(): boolean {
    const { role } = this.place
    if (role === 'key') return this.text !== ''
    // Inside a value, a string may always become empty, whatever its language.
    if (this.text === '' && role !== 'root') return true
    const { document, language } = this
    if (language.isLenient) document.keepsPairs ??= pairsOf(document.original)
    return (document.keepsPairs?.(this.text) ?? true) && language.accepts(this.text)
  }

  simpler(): StringNode[] {
    return this.isOpen || this.place.role === 'part' ? [this.withName(''), this.withName('a')] : []
  }

  *searchHole(examples: readonly Node[]): HoleSearch {
    const search = this.place.holes?.search(this, examples)
    return search && (yield* search)
  }

  placeholder(text: string): Atom {
    return placeholder(text)
  }

  /** Where each of its characters stood in the original. */
  get keptOffsets(): Origins {
    return this.reparse(this.#reading.granularity).#reading.origins?.()
  }

  /** `lines 14-16`, when the original had several lines and this is less than all of it. */
  keptLines(): string | undefined {
    const origins = this.keptOffsets
    return origins && keptLines(this.document.original, this.text, origins)
  }

  #with(reading: Reading): StringNode {
    return new StringNode(this.document, this.place, this.origin, reading)
  }
}
