/** Which edits cannot be made without which others, as far as their names tell. */
import type { Edit } from './file-change.ts'
import { IMPORT, type Item } from './items.ts'
import type { Names } from './names.ts'

type Side = 'before' | 'after'
type Uses = Pick<Names, 'variables' | 'members'>

const OTHER = { before: 'after', after: 'before' } as const

/** A missing need only costs runs, since the search finds it by trying. */
export function needsOf(edits: Edit[]): Map<Edit, Set<Edit>> {
  const needs = new Map(edits.map((edit) => [edit, new Set<Edit>()]))
  const link = (edit: Edit, needed: Edit): unknown => edit !== needed && needs.get(edit)?.add(needed)
  const users = { before: usersOf(edits, 'before'), after: usersOf(edits, 'after') }
  for (const edit of edits) {
    for (const side of ['after', 'before'] as const) {
      const { variables, members } = users[side]
      // What uses a new name needs its declaration. What takes a name away needs its users gone.
      const depend = (user: Edit): unknown => (side === 'after' ? link(user, edit) : link(edit, user))
      for (const name of onlyOn(side, edit, 'declared')) {
        const moved = edit.change.edits.filter(
          (other) => onlyOn(OTHER[side], other, 'declared').includes(name) && shareScope(edit, other),
        )
        for (const other of moved) link(edit, other)
        if (moved.length === 0)
          variables
            .get(name)
            ?.filter((user) => sees(user, edit))
            .forEach(depend)
      }
      for (const name of edit.isFrame ? onlyOn(side, edit, 'local') : [])
        variables
          .get(name)
          ?.filter((user) => isInside(user, edit))
          .forEach(depend)
      for (const name of onlyOn(side, edit, 'exported'))
        if (!mentions(edit, OTHER[side], name) || edit.scopes.length === 1) members.get(name)?.forEach(depend)
    }
    for (const name of breaksCallers(edit) ? namesOf(edit.after) : []) {
      for (const caller of [users.before.variables, users.before.members].flatMap(
        (by) => by.get(name) ?? [],
      )) {
        link(caller, edit)
        link(edit, caller)
      }
    }
  }
  return needs
}

export const isImport = ({ before, after }: Edit): boolean => (after ?? before)?.kind === IMPORT

/** It imports something, or only follows a name that has changed. */
export function isSupport(edit: Edit): boolean {
  const { before, after, isFrame } = edit
  if (isImport(edit)) return true
  if (!before || !after) return false
  const [old, now] = [before, after].map((item) => (isFrame ? item.tokens : item.content.split(' ')))
  const { variables, members } = usesIn(before, isFrame)
  const isGone = (name: string): boolean =>
    (variables.has(name) || members.has(name)) && !mentions(edit, 'after', name)
  return (
    old?.length === now?.length &&
    !!old?.every((token, at) => token === now?.[at] || isGone(token.slice(1, -1)))
  )
}

/** It starts or stops using a property that the other version of its file never names, as parts of a refactoring do. */
export function isEntangled(edit: Edit): boolean {
  return (['before', 'after'] as const).some((side) =>
    [...usesIn(edit[side], edit.isFrame).members].some((name) => !mentions(edit, OTHER[side], name)),
  )
}

const namesOf = (item: Item | undefined): string[] => [
  ...(item?.names.declared ?? []),
  ...(item?.names.exported ?? []),
]

function onlyOn(side: Side, edit: Edit, kind: 'declared' | 'local' | 'exported'): string[] {
  const others = edit[OTHER[side]]?.names[kind] ?? []
  return edit[side]?.names[kind].filter((name) => !others.includes(name)) ?? []
}

const wordsOfFiles = new WeakMap<object, Record<Side, Set<string>>>()

function mentions({ change }: Edit, side: Side, name: string): boolean {
  const wordsIn = (text: string): Set<string> => new Set(text.match(/[\w$]+/g))
  if (!wordsOfFiles.has(change))
    wordsOfFiles.set(change, { before: wordsIn(change.old), after: wordsIn(change.now) })
  return wordsOfFiles.get(change)?.[side].has(name) === true
}

const sees = (user: Edit, { scopes }: Edit): boolean => user.scopes[scopes.length - 1] === scopes.at(-1)
const shareScope = (one: Edit, other: Edit): boolean => sees(one, other) || sees(other, one)
const isInside = (user: Edit, { after }: Edit): boolean =>
  user.scopes.some((list) => after?.lists.includes(list))

/** A parameter has gone or moved. */
function breaksCallers({ before, after }: Edit): boolean {
  const [old, now] = [before?.names.parameters, after?.names.parameters]
  if (!old || !now) return false
  return now.length < old.length || old.some((name, index) => ![-1, index].includes(now.indexOf(name)))
}

function usesIn(item: Item | undefined, isFrame: boolean): Uses {
  const uses: Uses = { variables: new Set(), members: new Set() }
  const items = new Set(item && [item])
  for (const { names, lists } of items) {
    for (const name of names.variables) uses.variables.add(name)
    for (const name of names.members) uses.members.add(name)
    for (const inner of isFrame ? [] : lists.flatMap((list) => list.items)) items.add(inner)
  }
  return uses
}

function usersOf(edits: Edit[], side: Side): Record<keyof Uses, Map<string, Edit[]>> {
  const users = { variables: new Map<string, Edit[]>(), members: new Map<string, Edit[]>() }
  for (const edit of edits) {
    const uses = usesIn(edit[side], edit.isFrame)
    for (const kind of ['variables', 'members'] as const) {
      for (const name of uses[kind]) users[kind].set(name, [...(users[kind].get(name) ?? []), edit])
    }
  }
  return users
}
