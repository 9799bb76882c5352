import type { Focus } from '../focus.ts'
import type { Proposals } from '../gate.ts'
import type { Node } from '../node.ts'
import { inChunks } from './chunks.ts'

/** Equal children may be one object, so each is wrapped. */
export interface Item {
  readonly child: Node
}

/** The children of a node that are still there. */
export class Remains {
  private readonly focus: Focus
  private readonly node: Node
  private kept: readonly Item[]
  /** After a repair the surviving children differ, so every later deletion needs it as well. */
  private isMended = false

  constructor(focus: Focus) {
    this.focus = focus
    this.node = focus.node
    this.kept = this.node.children.map((child) => ({ child }))
  }

  optional(): Item[] {
    return this.kept.filter(({ child }) => child.optional)
  }

  *without(chunk: readonly Item[]): Proposals<boolean> {
    const { focus, node, isMended } = this
    const gone = new Set(chunk)
    const rest = this.kept.filter((item) => !gone.has(item))
    const children = rest.map(({ child }) => child)
    if (isMended || !(yield focus.offer([node.withChildren(children)]))) {
      if (focus.allowance.deleteOnly) return false
      const mended = node.mended?.(children) ?? (isMended ? node.withChildren(children) : undefined)
      if (!mended || !(yield focus.offer([mended]))) return false
      this.isMended = true
    }
    this.kept = rest
    return true
  }
}

/** For any list: items of an array, keys, statements, lines. */
export function* deleteChildren(focus: Focus): Proposals {
  const { isSpliced, optional, children } = focus.node
  const remains = new Remains(focus)
  yield* inChunks(focus, remains.optional(), (chunk) => remains.without(chunk), {
    weightOf: ({ child }) => child.size + 1,
    // Its parent has tried to do without it, which comes to the same.
    skipsWhole: isSpliced === true && optional && children.every((child) => child.optional || child.isLayout),
  })
}

/** For a table, whose rows must stay equally wide. */
export function* deleteColumns(focus: Focus): Proposals {
  if (!focus.node.isTable) return
  const columns = new Set(
    focus.node.children.flatMap((row) => row.children.flatMap(({ column }) => column ?? [])),
  )

  function* without(chunk: readonly number[]): Proposals<boolean> {
    const gone = new Set<number | undefined>(chunk)
    const { node } = focus
    const rows = node.children.map((row) => {
      const cells = row.children.filter(({ column }) => !gone.has(column))
      return cells.length < row.children.length ? row.withChildren(cells) : row
    })
    return yield focus.offer([node.withChildren(rows)])
  }

  yield* inChunks(focus, [...columns], without)
}

/** For equal parts that can only go together, such as one key of every row. */
export function* deleteSelf(focus: Focus): Proposals {
  if (focus.node.optional) yield focus.offer([undefined])
}
