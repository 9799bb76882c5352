import { type Control, type Hole, type Node, type Template, walk } from '@boildown/core'
import { hexDump } from './binary/hex-dump.ts'
import { sourceOfTree } from './syntax-trees/print.ts'
import { readTree } from './syntax-trees/tree-source.ts'
import { Atom } from './values/atom.ts'
import { build, type Realm } from './values/build.ts'
import { itemsOf } from './values/bytes.ts'
import { Composite } from './values/composite.ts'
import { loneControls, siblingControls } from './values/controls.ts'
import { Folder } from './values/folder.ts'
import { DATA_WITH_HOLES } from './values/holes.ts'
import { keptFrom } from './values/kept-from.ts'
import { Reader, type Rewrite, type ValueSource } from './values/read.ts'
import { KEYS_ONLY, UNCHANGING } from './values/rules.ts'
import { rehashed, relinked, sharedObjects } from './values/sharing.ts'
import { showNode } from './values/show.ts'
import { stretchesOfText, stretchesOfValue } from './values/stretches.ts'
import { StringNode } from './values/string.ts'
import { templatesOf } from './values/templates.ts'
import { FIXED, type Origin, type ValueNode } from './values/value-node.ts'

export interface InputSource extends ValueSource {
  /** Keys may be deleted from this input, and its values never change. */
  readonly keysOnly?: boolean | undefined
  /** The value is a Map of files by their paths. */
  readonly isFolder?: boolean | undefined
  /** A syntax tree stays a value, and is only shown as source. */
  readonly isGenerated?: boolean
}

export interface InputView {
  readonly shown: string
  readonly kind: 'text' | 'value'
  readonly extension: string
  readonly empty: boolean
  readonly keptFrom: string[]
  readonly caveat?: string | undefined
}

/** In characters. A larger original would swamp the store, and a value takes seconds to print. */
const LARGEST_KEPT = { text: 5_000_000, value: 1_000_000 }

/** The root of every tree: the inputs of one test, none of which can be removed. */
export class Inputs extends Composite {
  readonly #hasSharing: boolean
  #knownCharacters: number | undefined

  private constructor(inputs: readonly ValueNode[], hasSharing: boolean) {
    super({ type: 'inputs' }, inputs, FIXED)
    this.#hasSharing = hasSharing
  }

  /** Takes a snapshot. No text is parsed until a pass looks inside it. */
  static read(sources: readonly InputSource[], hide?: Rewrite): Inputs {
    const reader = new Reader({ hide })
    const inputs = sources.map((source) => readInput(source, reader, hide))
    return new Inputs(reader.hasSharing ? inputs.map(rehashed) : inputs, reader.hasSharing)
  }

  override withChildren(children: readonly Node[]): Inputs {
    const edited = new Inputs(children as readonly ValueNode[], false)
    if (!this.#hasSharing) return edited
    const spare = sharedObjects(this)
    return new Inputs(relinked(edited, spare).children as readonly ValueNode[], spare.size > 0)
  }

  loneControls(refusal: string | undefined): Iterable<Control> {
    return loneControls(this, refusal)
  }

  siblingControls(): Iterable<Control> {
    return siblingControls(this)
  }

  templates(original: Node, holes: ReadonlyMap<Node, Hole>): Template[] {
    return templatesOf(this, original as Inputs, holes)
  }

  /** The size to report. A generated syntax tree counts as its source, and binary data as its bytes. */
  get characters(): number {
    this.#knownCharacters ??= this.children.reduce(
      (sum, input) =>
        sum + (isBytes(input) ? input.children.length : (sourceOf(input)?.length ?? input.size)),
      0,
    )
    return this.#knownCharacters
  }

  /** All inputs are binary data, apart from options, so the size is in bytes. */
  get areBytes(): boolean {
    return (
      this.children.some(isBytes) &&
      this.children.every((input) => isBytes(input) || input.place.role === 'fixed')
    )
  }

  values(realm: Realm, restore?: Rewrite): unknown[] {
    return build(this, realm, restore) as unknown[]
  }

  /** Each input as a person should see it. */
  shown(): string[] {
    const spare = this.#hasSharing ? sharedObjects(this) : undefined
    return this.children.map((input) => {
      if (isShownAsText(input)) return textOf(input)
      const alone = spare ? relinked(input, spare) : input
      return sourceOf(alone) ?? showNode(alone)
    })
  }

  /** Every key and value on a line of its own, with strings as they are. */
  flatText(): string {
    const lines: string[] = []
    for (const { node } of walk(this, (each) => each instanceof Composite)) {
      if (node instanceof StringNode) lines.push(node.text)
      else if (node instanceof Atom) lines.push(node.content.shown)
    }
    return lines.join('\n')
  }

  /** Each input as it is shown, cut into alternating stretches that `reduced` has dropped and kept. */
  stretches(reduced: Inputs): string[][] {
    return this.children.map((input, index) => {
      const kept = reduced.children[index] ?? input
      if (input.size > (input instanceof StringNode ? LARGEST_KEPT.text : LARGEST_KEPT.value)) {
        return [`⟨${input.size.toLocaleString('en-US')} characters, which are too many to keep⟩`]
      }
      if (kept instanceof StringNode) return stretchesOfText(kept)
      return stretchesOfValue(input, kept)
    })
  }

  views(): InputView[] {
    const shown = this.shown()
    return this.children.map((input, index) => ({
      shown: shown[index] ?? '',
      // A hex dump keeps its columns only if it is printed as it is, like a value.
      kind: (isShownAsText(input) && !isBytes(input)) || sourceOf(input) !== undefined ? 'text' : 'value',
      extension: extensionOf(input),
      empty: isEmpty(input),
      keptFrom:
        input instanceof Folder
          ? input.files.flatMap(({ path, content }) => keptFrom(content).map((lines) => `${path}: ${lines}`))
          : keptFrom(input),
      caveat: caveatOf(input),
    }))
  }
}

const caveats = new WeakMap<Origin, string>()
const generated = new WeakSet<Origin>()

function caveatOf(input: ValueNode): string | undefined {
  if (input instanceof Folder) return input.files.map(({ content }) => caveatOf(content)).find(Boolean)
  return input instanceof StringNode
    ? input.language.caveat
    : input.origin && caveats.get(outermost(input.origin))
}

/** What a generator made is shown as JavaScript, which can be added to its examples. */
const isBytes = (input: ValueNode): boolean =>
  input instanceof Composite && input.isBytes && !(input.origin && generated.has(input.origin))

const isShownAsText = (input: ValueNode): boolean =>
  input instanceof StringNode || input instanceof Folder || isBytes(input)

function textOf(input: ValueNode): string {
  if (input instanceof StringNode) return input.text
  if (!(input instanceof Folder)) return hexDump(itemsOf(input))
  const listings = input.files.map(({ path, content }) => {
    const text = textOf(content)
    return text === '' ? path : `${path}:\n${text.replace(/\n$/, '').replace(/^(?=.)/gm, '  ')}`
  })
  return listings.join('\n')
}

function outermost(origin: Origin): Origin {
  let top = origin
  while (top.parent) top = top.parent
  return top
}

function readInput(source: InputSource, reader: Reader, hide: Rewrite | undefined): ValueNode {
  if (source.isFolder) return Folder.read(source, reader)
  if (source.keysOnly) return reader.read(source, KEYS_ONLY)
  const tree = source.isGenerated || source.format === 'value' ? undefined : readTree(source.value)
  if (typeof tree === 'object') {
    const { text, language, treeOf, pathAround } = tree
    // The original is run as it was given, since the failure may rest on what its source does not say.
    const snapshot = new Reader().read(source, UNCHANGING)
    const toValue = (each: string, realm: Realm): unknown =>
      each === text ? build(snapshot, realm) : treeOf(each)
    const document = { original: hide?.(text) ?? text, language, hints: {}, toValue, pathAround }
    return new StringNode(document, DATA_WITH_HOLES.root, {
      parent: undefined,
      step: () => source.name ?? '',
    })
  }
  const input = reader.read(source, DATA_WITH_HOLES)
  if (input.origin && tree) caveats.set(input.origin, tree)
  if (input.origin && source.isGenerated) generated.add(input.origin)
  return input
}

function sourceOf(input: ValueNode): string | undefined {
  const mayBeTree =
    input.origin && generated.has(input.origin) && input instanceof Composite && input.label !== undefined
  return mayBeTree ? sourceOfTree(build(input, globalThis)) : undefined
}

const extensionOf = (input: ValueNode): string =>
  input instanceof StringNode ? input.language.extension : isShownAsText(input) ? 'txt' : 'js'

function isEmpty(input: ValueNode): boolean {
  if (input instanceof Atom) return input.type !== 'reference' && !input.content.value
  return input instanceof StringNode ? input.text === '' : input.children.length === 0
}
