import type { Focus } from '../focus.ts'
import type { Proposals } from '../gate.ts'
import type { Node } from '../node.ts'
import { inChunks } from './chunks.ts'

const LONGEST_WINDOW = 3

/** For any list: items of an array, keys, statements, lines, characters. */
export function* deleteChildren(focus: Focus): Proposals {
  const { node } = focus
  let kept = node.children.map((child) => ({ child }))
  // After a repair the surviving children differ, so every later deletion needs it as well.
  let isMended = false

  function* without(chunk: readonly { child: Node }[]): Proposals<boolean> {
    const gone = new Set(chunk)
    const rest = kept.filter((item) => !gone.has(item))
    const children = rest.map(({ child }) => child)
    if (isMended || !(yield focus.offer([node.withChildren(children)]))) {
      if (focus.allowance.deleteOnly) return false
      const mended = node.mended?.(children) ?? (isMended ? node.withChildren(children) : undefined)
      if (!mended || !(yield focus.offer([mended]))) return false
      isMended = true
    }
    kept = rest
    return true
  }

  const optional = kept.filter(({ child }) => child.optional)
  yield* inChunks(focus, optional, ({ child }) => child.size + 1, without)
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

  yield* inChunks(focus, [...columns], () => 1, without)
}

/** For neighbours that can only go together, such as `+ 1`, `()` or `key=value`. */
export function* deleteNeighbours(focus: Focus): Proposals {
  let lastGain = focus.runs
  for (let width = 2; width <= LONGEST_WINDOW; width++) {
    for (let start = focus.node.children.length - width; start >= 0; start--) {
      if (focus.runs - lastGain > focus.allowance.listPatience) return
      const { node } = focus
      if (!node.children.slice(start, start + width).every((child) => child.optional)) continue
      if (yield focus.offer([node.withChildren(node.children.toSpliced(start, width))])) lastGain = focus.runs
    }
  }
}

/** For equal parts that can only go together, such as one key of every row. */
export function* deleteSelf(focus: Focus): Proposals {
  if (focus.node.optional) yield focus.offer([undefined])
}
