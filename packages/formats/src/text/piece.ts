import { type Hole, type HoleSearch, hashText, type Node, type Surroundings } from '@boildown/core'
import { lazy } from '../lazy.ts'
import { simplerNumerals } from '../numbers.ts'
import type { Language, Span, TextHole } from './language.ts'
import { holesOf, inquireInto, outlineOf, surroundingsOf } from './piece-patterns.ts'
import { roughnessOf } from './roughness.ts'

/** Where a piece stands. It stays behind when the piece is replaced. */
interface Place {
  readonly span: Span
  readonly lead: string
  readonly tail: string
}

interface Content {
  readonly span: Span
  readonly text: string
  /** Where it stood in the text that was read. Absent once its children were edited. */
  readonly from: number | undefined
  /** What stood there, if this is a replacement. */
  readonly replaced?: string
  readonly children: () => readonly Piece[]
  readonly language?: (() => Language) | undefined
}

const NO_CHILDREN = (): readonly Piece[] => []

/** A node of a text. It prints by splicing, so what no edit touched stays byte for byte. */
export class Piece implements Node {
  private readonly place: Place
  private readonly content: Content
  private knownChildren: readonly Piece[] | undefined

  private constructor(place: Place, content: Content) {
    this.place = place
    this.content = content
  }

  /** `offset` is where `source` stands in the text that was read, if it is embedded in that. */
  static of(source: string, span: Span, offset = 0): Piece {
    const { start, end, outerStart = start, outerEnd = end } = span
    const text = source.slice(start, end)
    const from = offset + start
    const language = span.language && lazy(span.language)
    const children = (): readonly Piece[] => {
      if (language) return [Piece.of(text, language().read(text, 'syntax'), from)]
      return span.children ? Piece.inside(source, span, offset) : []
    }
    return new Piece(
      { span, lead: source.slice(outerStart, start), tail: source.slice(end, outerEnd) },
      { span, text, from, children, language },
    )
  }

  /** A text with no structure, from no input. */
  static bare(text: string): Piece {
    return Piece.of(text, { type: 'text', start: 0, end: text.length })
  }

  private static inside(source: string, parent: Span, offset: number): Piece[] {
    const pieces: Piece[] = []
    let position = parent.start
    const glueUpTo = (end: number): void => {
      if (end > position) pieces.push(Piece.of(source, { type: 'glue', start: position, end }, offset))
    }
    for (const span of parent.children?.() ?? []) {
      const { outerStart = span.start, outerEnd = span.end } = span
      // A parser's wrong range costs some structure, and never a byte.
      if (outerStart < position || outerEnd < span.end || outerEnd > parent.end) continue
      glueUpTo(outerStart)
      pieces.push(Piece.of(source, span, offset))
      position = outerEnd
    }
    glueUpTo(parent.end)
    return pieces
  }

  get type(): string {
    return this.content.span.type
  }
  get text(): string {
    return this.content.text
  }
  get lead(): string {
    return this.place.lead
  }
  get tail(): string {
    return this.place.tail
  }
  get from(): number | undefined {
    return this.content.from
  }
  get replaced(): string | undefined {
    return this.content.replaced
  }
  get size(): number {
    return this.text.length
  }
  get roughness(): number {
    return roughnessOf(this.text)
  }
  get hash(): number {
    return hashText(this.type === 'glue' ? this.text.replace(/[\s;]/g, '') : this.text)
  }
  get isLayout(): boolean {
    return this.type === 'glue' && !/[^\s;]/.test(this.text)
  }
  get wording(): string {
    return this.text
  }
  get isSpliced(): boolean {
    return this.type !== 'glue'
  }
  get field(): string | undefined {
    return this.place.span.field
  }
  get children(): readonly Piece[] {
    this.knownChildren ??= this.content.children()
    return this.knownChildren
  }
  get optional(): boolean {
    return this.place.span.optional ?? false
  }
  get sort(): string | undefined {
    return this.content.span.sort
  }
  get isUnordered(): boolean {
    return this.content.span.isUnordered ?? false
  }
  get textHoles(): readonly TextHole[] {
    return this.place.span.holes ?? []
  }
  get isTable(): boolean {
    return this.content.span.isTable ?? false
  }
  get column(): number | undefined {
    return this.place.span.column
  }
  get name(): string | undefined {
    return this.content.span.isName ? this.text : undefined
  }
  get numericValue(): number | undefined {
    return this.content.span.isNumber && /^-?\d{1,15}$/.test(this.text) ? Number(this.text) : undefined
  }

  withChildren(nodes: readonly Node[]): Piece {
    const children = this.withoutDanglingSeparators(nodes as readonly Piece[])
    let text = ''
    for (const child of children) text += child.lead + child.text + child.tail
    const { span, language } = this.content
    return new Piece(this.place, { span, language, text, from: undefined, children: () => children })
  }

  replacedBy(other: Node): Piece {
    const moved = other as Piece
    const excess = (moved.place.span.indent ?? 0) - (this.place.span.indent ?? Number.POSITIVE_INFINITY)
    const piece = excess > 0 ? moved.outdented(excess) : moved
    return new Piece(this.place, { ...piece.content, children: () => piece.children })
  }

  isWellFormed(): boolean {
    return this.text === '' || (this.content.language?.().accepts(this.text) ?? true)
  }

  withNumericValue(numericValue: number): Piece {
    return this.withText(String(numericValue))
  }

  withName(name: string): Piece {
    return this.withText(name)
  }

  placeholder(text: string): Piece {
    return this.withText(text)
  }

  admits(descendant: Node): boolean {
    return descendant.sort !== undefined && (this.place.span.admits?.includes(descendant.sort) ?? false)
  }

  simpler(): Piece[] {
    const numerals = this.content.span.isNumber ? simplerNumerals(this.text) : []
    return [...(this.place.span.simpler ?? []), ...numerals].map((text) => this.withText(text))
  }

  rewrites(): Piece[] {
    // They are made from the text that was read, so they would undo an edit.
    const texts = this.from === undefined ? [] : (this.content.span.rewrites?.() ?? [])
    return texts.map((text) => this.withText(text))
  }

  mended(kept: readonly Node[]): Piece | undefined {
    if (!this.content.span.repair) return undefined
    const survivors = new Set(kept)
    const gone = this.children.filter((child) => !survivors.has(child))
    const repair = this.content.span.repair(gone.map((child) => child.place.span))
    if (!repair) return undefined
    const repaired = (kept as readonly Piece[]).map((child) => {
      const text = repair(child.text)
      return text === child.text ? child : child.withText(text)
    })
    return repaired.some((child, index) => child !== kept[index]) ? this.withChildren(repaired) : undefined
  }

  holes(): Hole[] {
    return holesOf(this)
  }

  inquire(): HoleSearch {
    return inquireInto(this)
  }

  surroundings(): Surroundings[] {
    return surroundingsOf(this, this.content.span.otherItems?.())
  }

  outline(): Piece[] {
    return outlineOf(this, this.content.span.isCode ?? false)
  }

  /** With every line after its first `width` spaces further left, and its structure kept. */
  private outdented(width: number): Piece {
    const shift = (text: string): string => text.replace(new RegExp(`\\n {1,${width}}`, 'g'), '\n')
    const { span, lead, tail } = this.place
    const shifted = span.indent === undefined ? span : { ...span, indent: span.indent - width }
    const place = { span: shifted, lead: shift(lead), tail: shift(tail) }
    const text = shift(this.text)
    if (text !== this.text && this.children.length === 0) return new Piece(place, this.withText(text).content)
    const children = (): Piece[] => this.children.map((child) => child.outdented(width))
    return new Piece(place, {
      ...this.content,
      text,
      from: text === this.text ? this.from : undefined,
      children,
    })
  }

  /** A leaf. It gets its structure when the text is next read. */
  private withText(text: string): Piece {
    const { type, start, end, isNumber = false } = this.content.span
    const span = { type, start, end, isNumber }
    return new Piece(this.place, {
      span,
      text,
      from: this.from,
      replaced: this.replaced ?? this.text,
      children: NO_CHILDREN,
    })
  }

  private withoutDanglingSeparators(children: readonly Piece[]): readonly Piece[] {
    if (children.length === this.children.length) return children
    const lastItems = (pieces: readonly Piece[]): Map<string | undefined, Piece> =>
      new Map(pieces.map((piece) => [piece.place.span.list, piece]))
    const before = lastItems(this.children)
    const after = lastItems(children)
    return children.map((child) => {
      const { list } = child.place.span
      const becameLast = list && after.get(list) === child && before.get(list)?.place !== child.place
      return becameLast ? new Piece({ ...child.place, tail: '' }, child.content).replacedBy(child) : child
    })
  }
}
