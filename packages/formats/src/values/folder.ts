// Several files as one input. Files can be deleted, and each is a text in its own format, or bytes.
import type { Node } from '@boildown/core'
import { Atom, primitive } from './atom.ts'
import { Composite } from './composite.ts'
import type { Reader, ValueSource } from './read.ts'
import { DATA, type PlaceRules } from './rules.ts'
import { FIXED, type ValueNode } from './value-node.ts'

/** By path. Null stands for an entry that has no content to reduce, such as a link. */
export type Files = ReadonlyMap<string, string | Uint8Array | null>

/** A file may become empty, whatever its language. */
const FILE: PlaceRules = { ...DATA, root: DATA.internal }

export class Folder extends Composite {
  static read(source: ValueSource, reader: Reader): Folder {
    const entries = [...(source.value as Files)].map(([path, value]) => {
      const content = reader.read({ ...source, value, name: path, file: path }, FILE)
      return new Composite({ type: 'pair' }, [new Atom(primitive(path), FIXED), content], DATA.entry)
    })
    return new Folder({ type: 'map' }, entries, FIXED)
  }

  get files(): { path: string; content: ValueNode }[] {
    return this.children.map(({ children: [path, content] }) => ({
      path: (path as Atom).content.shown,
      content: content as ValueNode,
    }))
  }

  override withChildren(children: readonly Node[]): Folder {
    return new Folder(this.shape, children as readonly ValueNode[], this.place)
  }

  override movedTo(): Folder {
    return this
  }
}
