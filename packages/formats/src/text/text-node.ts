import { type Hole, type HoleSearch, hashText, type Node, type Surroundings } from '@boildown/core'
import { lazy } from '../lazy.ts'
import { simplerNumerals } from '../numbers.ts'
import { complexityOf } from './complexity.ts'
import type { Language, Span, TextHole } from './language.ts'
import { holesOf, outlineOf, searchHoleAt, surroundingsOf } from './text-patterns.ts'

/** Where a node stands, with the text before and after it that is deleted with it. A replacement inherits this. */
interface TextPlace {
  readonly span: Span
  readonly lead: string
  readonly tail: string
}

interface Content {
  readonly span: Span
  readonly text: string
  /** The node's offset in the text that was parsed. Undefined once its children were edited. */
  readonly from: number | undefined
  /** The text that stood there, if this is a replacement. */
  readonly replaced?: string
  readonly children: () => readonly TextNode[]
  readonly language?: (() => Language) | undefined
}

const ENTITY = /&#?\w{1,30};/g
const NO_CHILDREN = (): readonly TextNode[] => []

/** A node of a text. Text between its spans becomes `glue` children, so what no edit touched stays as it was. */
export class TextNode implements Node {
  readonly family = 'text'
  readonly escapes = ENTITY
  readonly #place: TextPlace
  readonly #content: Content
  #knownChildren: readonly TextNode[] | undefined

  private constructor(place: TextPlace, content: Content) {
    this.#place = place
    this.#content = content
  }

  /** `offset` is where `source` stands in the text that was read, if it is embedded in that. */
  static of(source: string, span: Span, offset = 0): TextNode {
    const { start, end, outerStart = start, outerEnd = end } = span
    const text = source.slice(start, end)
    const from = offset + start
    const language = span.language && lazy(span.language)
    const children = (): readonly TextNode[] => {
      if (language) return [TextNode.of(text, language().read(text, 'syntax'), from)]
      return span.children ? TextNode.#inside(source, span, offset) : []
    }
    return new TextNode(
      { span, lead: source.slice(outerStart, start), tail: source.slice(end, outerEnd) },
      { span, text, from, children, language },
    )
  }

  /** A text with no structure, from no input. */
  static bare(text: string): TextNode {
    return TextNode.of(text, { type: 'text', start: 0, end: text.length })
  }

  static #inside(source: string, parent: Span, offset: number): TextNode[] {
    const nodes: TextNode[] = []
    let position = parent.start
    const glueUpTo = (end: number): void => {
      if (end > position) nodes.push(TextNode.of(source, { type: 'glue', start: position, end }, offset))
    }
    for (const span of parent.children?.() ?? []) {
      const { outerStart = span.start, outerEnd = span.end } = span
      // Skip a span with an impossible range. Its text becomes glue, so nothing is lost.
      if (outerStart < position || outerEnd < span.end || outerEnd > parent.end) continue
      glueUpTo(outerStart)
      nodes.push(TextNode.of(source, span, offset))
      position = outerEnd
    }
    glueUpTo(parent.end)
    return nodes
  }

  get type(): string {
    return this.#content.span.type
  }
  get text(): string {
    return this.#content.text
  }
  get lead(): string {
    return this.#place.lead
  }
  get tail(): string {
    return this.#place.tail
  }
  get from(): number | undefined {
    return this.#content.from
  }
  get replaced(): string | undefined {
    return this.#content.replaced
  }
  get size(): number {
    return this.text.length
  }
  get complexity(): number {
    return complexityOf(this.text)
  }
  get hash(): number {
    return hashText(this.type === 'glue' ? this.text.replace(/[\s;]/g, '') : this.text)
  }
  get isLayout(): boolean {
    return this.type === 'glue' && !/[^\s;]/.test(this.text)
  }
  get isWholeText(): boolean {
    return this.type === 'text'
  }
  get isSpliced(): boolean {
    return this.type !== 'glue'
  }
  get field(): string | undefined {
    return this.#place.span.field
  }
  get children(): readonly TextNode[] {
    this.#knownChildren ??= this.#content.children()
    return this.#knownChildren
  }
  get optional(): boolean {
    return this.#place.span.optional ?? false
  }
  get sort(): string | undefined {
    return this.#content.span.sort
  }
  get isUnordered(): boolean {
    return this.#content.span.isUnordered ?? false
  }
  get textHoles(): readonly TextHole[] {
    return this.#place.span.holes ?? []
  }
  get isTable(): boolean {
    return this.#content.span.isTable ?? false
  }
  get column(): number | undefined {
    return this.#place.span.column
  }
  get name(): string | undefined {
    return this.#content.span.isName ? this.text : undefined
  }
  get numericValue(): number | undefined {
    return this.#content.span.isNumber && /^-?\d{1,15}$/.test(this.text) ? Number(this.text) : undefined
  }

  withChildren(nodes: readonly Node[]): TextNode {
    const children = this.#withoutDanglingSeparators(nodes as readonly TextNode[])
    let text = ''
    for (const child of children) text += child.lead + child.text + child.tail
    const { span, language } = this.#content
    return new TextNode(this.#place, { span, language, text, from: undefined, children: () => children })
  }

  replacedBy(other: Node): TextNode {
    const moved = other as TextNode
    const excess = (moved.#place.span.indent ?? 0) - (this.#place.span.indent ?? Number.POSITIVE_INFINITY)
    const node = excess > 0 ? moved.#outdented(excess) : moved
    return new TextNode(this.#place, { ...node.#content, children: () => node.children })
  }

  isWellFormed(): boolean {
    const { language, span } = this.#content
    return this.text === '' || ((language?.() ?? span).accepts?.(this.text) ?? true)
  }

  withNumericValue(numericValue: number): TextNode {
    return this.#withText(String(numericValue))
  }

  withName(name: string): TextNode {
    return this.#withText(this.#content.span.isCapitalized ? name.toUpperCase() : name)
  }

  placeholder(text: string): TextNode {
    return this.#withText(text)
  }

  admits(descendant: Node): boolean {
    return descendant.sort !== undefined && (this.#place.span.admits?.includes(descendant.sort) ?? false)
  }

  simpler(): TextNode[] {
    const numerals = this.#content.span.isNumber ? simplerNumerals(this.text) : []
    return [...(this.#place.span.simpler ?? []), ...numerals].map((text) => this.#withText(text))
  }

  rewrites(): TextNode[] {
    // Rewrites are made from the text that was parsed, so on an edited node they would undo the edit.
    const texts = this.from === undefined ? [] : (this.#content.span.rewrites?.() ?? [])
    return texts.map((text) => this.#withText(text))
  }

  *restructured(): Iterable<TextNode> {
    for (const text of this.#content.span.restructure?.(this.text) ?? []) yield this.#withText(text)
  }

  withReferencesRepaired(kept: readonly Node[]): TextNode | undefined {
    if (!this.#content.span.repair) return undefined
    const survivors = new Set(kept)
    const gone = this.children.filter((child) => !survivors.has(child))
    const repair = this.#content.span.repair(gone.map((child) => child.#place.span))
    if (!repair) return undefined
    const repaired = (kept as readonly TextNode[]).map((child) => {
      const text = repair(child.text)
      return text === child.text ? child : child.#withText(text)
    })
    return repaired.some((child, index) => child !== kept[index]) ? this.withChildren(repaired) : undefined
  }

  holes(): Hole[] {
    return holesOf(this)
  }

  searchHole(): HoleSearch {
    return searchHoleAt(this)
  }

  surroundings(): Surroundings[] {
    return surroundingsOf(this, this.#content.span.otherItems?.(), TextNode.bare)
  }

  outline(): readonly Node[] {
    const token = (text: string, optional: boolean): Node =>
      TextNode.of(text, { type: 'token', start: 0, end: text.length, optional })
    return outlineOf(this, this.#content.span.isCode ?? false, token)
  }

  /** A copy in which every line after the first is indented `width` spaces less. */
  #outdented(width: number): TextNode {
    const shift = (text: string): string => text.replace(new RegExp(`\\n {1,${width}}`, 'g'), '\n')
    const { span, lead, tail } = this.#place
    const shifted = span.indent === undefined ? span : { ...span, indent: span.indent - width }
    const place = { span: shifted, lead: shift(lead), tail: shift(tail) }
    const text = shift(this.text)
    if (text !== this.text && this.children.length === 0)
      return new TextNode(place, this.#withText(text).#content)
    const children = (): TextNode[] => this.children.map((child) => child.#outdented(width))
    return new TextNode(place, {
      ...this.#content,
      text,
      from: text === this.text ? this.from : undefined,
      children,
    })
  }

  /** A leaf with other text in this place. It gets children when the whole text is next parsed. */
  #withText(text: string): TextNode {
    const { type, start, end, isNumber = false, restructure } = this.#content.span
    const span = { type, start, end, isNumber, restructure }
    return new TextNode(this.#place, {
      span,
      text,
      from: this.from,
      replaced: this.replaced ?? this.text,
      children: NO_CHILDREN,
    })
  }

  #withoutDanglingSeparators(children: readonly TextNode[]): readonly TextNode[] {
    if (children.length === this.children.length) return children
    const lastItems = (nodes: readonly TextNode[]): Map<string | undefined, TextPlace> =>
      new Map(nodes.map((node) => [node.#place.span.list, node.#place]))
    const before = lastItems(this.children)
    const after = lastItems(children)
    return children.map((child) => {
      const { list } = child.#place.span
      const becameLast = list && after.get(list) === child.#place && before.get(list) !== child.#place
      return becameLast
        ? new TextNode({ ...child.#place, tail: '' }, child.#content).replacedBy(child)
        : child
    })
  }
}
