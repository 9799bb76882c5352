import type { Cursor } from '../cursor.ts'
import type { Proposals } from '../gate.ts'
import type { Node } from '../node.ts'
import { inChunks } from './chunks.ts'

/** Wraps a child to give it an identity, since equal children may be one object. */
export interface ChildItem {
  readonly child: Node
}

/** The children of a node that are still there. */
export class RemainingChildren {
  readonly #cursor: Cursor
  readonly #node: Node
  #kept: readonly ChildItem[]
  /** After a repair the surviving children differ, so every later deletion needs it as well. */
  #isRepaired = false

  constructor(cursor: Cursor) {
    this.#cursor = cursor
    this.#node = cursor.node
    this.#kept = this.#node.children.map((child) => ({ child }))
  }

  optional(): ChildItem[] {
    return this.#kept.filter(({ child }) => child.optional)
  }

  *without(chunk: readonly ChildItem[]): Proposals<boolean> {
    const [cursor, node, isRepaired] = [this.#cursor, this.#node, this.#isRepaired]
    const gone = new Set(chunk)
    const rest = this.#kept.filter((item) => !gone.has(item))
    const children = rest.map(({ child }) => child)
    if (isRepaired || !(yield cursor.offer([node.withChildren(children)]))) {
      if (cursor.limits.deleteOnly) return false
      const repaired =
        node.withReferencesRepaired?.(children) ?? (isRepaired ? node.withChildren(children) : undefined)
      if (!repaired || !(yield cursor.offer([repaired]))) return false
      this.#isRepaired = true
    }
    this.#kept = rest
    return true
  }
}

/** For any list: items of an array, keys, statements, lines. */
export function* deleteChildren(cursor: Cursor): Proposals {
  const { isSpliced, optional, children } = cursor.node
  const remaining = new RemainingChildren(cursor)
  yield* inChunks(cursor, remaining.optional(), (chunk) => remaining.without(chunk), {
    weightOf: ({ child }) => child.size + 1,
    // Deleting all children equals deleting the node, which its parent has already tried.
    skipsWhole: isSpliced === true && optional && children.every((child) => child.optional || child.isLayout),
  })
}

/** For a table, whose rows must stay equally wide. */
export function* deleteColumns(cursor: Cursor): Proposals {
  if (!cursor.node.isTable) return
  const columns = new Set(
    cursor.node.children.flatMap((row) => row.children.flatMap(({ column }) => column ?? [])),
  )

  function* without(chunk: readonly number[]): Proposals<boolean> {
    const gone = new Set<number | undefined>(chunk)
    const { node } = cursor
    const rows = node.children.map((row) => {
      const cells = row.children.filter(({ column }) => !gone.has(column))
      return cells.length < row.children.length ? row.withChildren(cells) : row
    })
    return yield cursor.offer([node.withChildren(rows)])
  }

  yield* inChunks(cursor, [...columns], without)
}

/** For equal parts that can only go together, such as one key of every row. */
export function* deleteSelf(cursor: Cursor): Proposals {
  if (cursor.node.optional) yield cursor.offer([undefined])
}
