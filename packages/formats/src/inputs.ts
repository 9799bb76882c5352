import { type Node, walk } from '@boildown/core'
import { Atom } from './values/atom.ts'
import { build, type Realm } from './values/build.ts'
import { Composite } from './values/composite.ts'
import { keptFrom } from './values/kept-from.ts'
import { Reader, readValue, type Source } from './values/read.ts'
import { FIXED } from './values/rules.ts'
import { relinked, sharedObjects } from './values/sharing.ts'
import { showNode } from './values/show.ts'
import { StringNode } from './values/string.ts'
import type { ValueNode } from './values/value-node.ts'

export interface InputView {
  readonly shown: string
  readonly kind: 'text' | 'value'
  readonly extension: string
  readonly empty: boolean
  readonly keptFrom: string[]
}

/** The root of every tree: the inputs of one test, none of which can be removed. */
export class Inputs extends Composite {
  private readonly hasSharing: boolean

  private constructor(inputs: readonly ValueNode[], hasSharing: boolean) {
    super({ type: 'inputs' }, inputs, FIXED)
    this.hasSharing = hasSharing
  }

  /** Takes a snapshot. No text is parsed until a pass looks inside it. */
  static read(sources: readonly Source[]): Inputs {
    const reader = new Reader()
    const inputs = sources.map((source) => reader.read(source))
    return new Inputs(inputs, reader.hasSharing)
  }

  /** Other values for the same inputs, with each text read in the language of its counterpart. */
  readAlike(values: readonly unknown[]): Inputs {
    return Inputs.read(
      values.map((value, index) => {
        const input = this.children[index]
        return { value, language: input instanceof StringNode ? input.language : undefined }
      }),
    )
  }

  override withChildren(children: readonly Node[]): Inputs {
    const edited = new Inputs(children as readonly ValueNode[], false)
    if (!this.hasSharing) return edited
    const spare = sharedObjects(this)
    return new Inputs(relinked(edited, spare).children as readonly ValueNode[], spare.size > 0)
  }

  values(realm: Realm): unknown[] {
    return build(this, realm) as unknown[]
  }

  /** Each input as a person should see it. */
  shown(): string[] {
    const spare = this.hasSharing ? sharedObjects(this) : undefined
    return this.children.map((input) => {
      if (input instanceof StringNode) return input.text
      return showNode(spare ? relinked(input, spare) : input)
    })
  }

  /** Every key and value on a line of its own, with strings as they are. */
  text(): string {
    const lines: string[] = []
    for (const { node } of walk(this, (each) => each instanceof Composite)) {
      if (node instanceof StringNode) lines.push(node.text)
      else if (node instanceof Atom) lines.push(node.content.shown)
    }
    return lines.join('\n')
  }

  views(): InputView[] {
    const shown = this.shown()
    return this.children.map((input, index) => ({
      shown: shown[index] ?? '',
      kind: input instanceof StringNode ? 'text' : 'value',
      extension: input instanceof StringNode ? input.language.extension : 'js',
      empty: isEmpty(input),
      keptFrom: keptFrom(input),
    }))
  }
}

function isEmpty(input: ValueNode): boolean {
  if (input instanceof Atom) return input.type !== 'reference' && !input.content.value
  return input instanceof StringNode ? input.text === '' : input.children.length === 0
}

/** About the characters that a value prints as. Of a string, its length. */
export function sizeOf(value: unknown): number {
  return readValue(value).size
}
