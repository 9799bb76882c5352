import type { Cursor } from '../cursor.ts'
import type { Proposals } from '../gate.ts'
import { type Edit, nodeAt, type Path, walk } from '../tree.ts'

/** For a program whose parts depend on each other: a parameter and its arguments, an alias and its uses. */
export function* restructure(root: Cursor): Proposals {
  function* editsAt(path: Path): Iterable<Edit[]> {
    for (const node of nodeAt(root.node, path)?.restructured?.() ?? []) yield [{ path, node }]
  }
  for (const { path, node } of walk(root.node, ({ isWholeText }) => !isWholeText)) {
    if (node.isWholeText) while (yield editsAt(path));
  }
}
