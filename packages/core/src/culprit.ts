// Finds the culprit among whole items, and a control that keeps later edits from replacing it by another.
import { Cursor, type PassLimits } from './cursor.ts'
import type { Gate, Search } from './gate.ts'
import { Heap } from './heap.ts'
import type { Control, Node } from './node.ts'
import { deleteChildren } from './passes/delete.ts'
import { followHint } from './passes/follow-hint.ts'

const MOST_CONTROLS_TRIED = 6
/** How many nodes are looked at to find a list. */
const REACH = 2000

/** Leaves `gate.best` with only the items that the failure needs, and the gate with a control if one passes. */
export function* findCulprit(gate: Gate, limits: PassLimits, refusal: string | undefined): Search<void> {
  function* add(offered: Iterable<Control> = []): Search<void> {
    for (const control of yield* gate.step(upToFirstPassing(gate, offered))) gate.addControl(control)
  }
  yield* add(gate.best.loneControls?.(refusal))
  if (!holdsList(gate.best)) return
  const root = (): Cursor => new Cursor(gate, { ...limits, keepsItemsWhole: true }, [undefined], gate.best)
  yield* gate.drive('followHint', followHint(root()))
  gate.setPolicy({ retryPolicy: 'remembers' })
  yield* gate.step(deleteItems(gate, root()))
  if (!gate.controls.some(({ input }) => input)) yield* add(gate.best.siblingControls?.())
  gate.setPolicy(undefined)
}

/** The first control whose input passes, and those before it that have none. */
function* upToFirstPassing(gate: Gate, controls: Iterable<Control>): Search<Control[]> {
  const found: Control[] = []
  let tried = 0
  for (const control of controls) {
    if (!control.input) found.push(control)
    else if (++tried > MOST_CONTROLS_TRIED) break
    else if ((yield* gate.probe(control.input, 'control')) === 'passes') return [...found, control]
  }
  return found
}

/** Deletes what can go without changing an item: other items, and what lies outside all lists. */
function* deleteItems(gate: Gate, root: Cursor): Search<void> {
  const queue = new Heap<[cursor: Cursor, isInItem: boolean]>()
  queue.push([root, false], 0)
  for (
    let next = queue.pop();
    next && !gate.stopped && gate.misses <= root.limits.maxStall;
    next = queue.pop()
  ) {
    const [cursor, isInItem] = next
    const { isList = false } = cursor.node
    if (isList || !isInItem) yield* gate.drive('deleteItems', deleteChildren(cursor))
    for (const child of cursor.children()) {
      if (holdsList(child.node)) queue.push([child, isInItem || isList], child.node.size)
    }
  }
}

function holdsList(top: Node): boolean {
  const pending = [top]
  for (const node of pending) {
    if (node.isList) return true
    if (!node.isText) pending.push(...node.children.slice(0, REACH - pending.length))
  }
  return false
}
