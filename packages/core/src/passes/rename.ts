import type { Cursor } from '../cursor.ts'
import type { Proposals } from '../gate.ts'
import { type Edit, type Site, walk } from '../tree.ts'
import { inChunks } from './chunks.ts'

const LETTERS = [...'abcdefghijklmnopqrstuvwxyz']
/** If a group of names cannot be renamed, some are keywords. Those are scattered, so halving would not help. */
const SINGLY_UP_TO = 6

/** For names that only have to agree: each gets a letter of its own, everywhere at once. */
export function* rename(root: Cursor): Proposals {
  const uses = usesIn(root)
  let unused = LETTERS.filter((letter) => !uses.has(letter))
  const long = [...uses].filter(([name]) => !LETTERS.includes(name)).map(([, sites]) => sites)
  function* toLetters(chunk: readonly Site[][]): Proposals<boolean> {
    const accepted = yield [renamed(chunk, unused)]
    if (accepted) unused = unused.slice(chunk.length)
    return accepted
  }
  yield* inChunks(root, long, toLetters, { singlyUpTo: SINGLY_UP_TO })
}

/** Gives single-letter names their letters in reading order, so that `a` comes before `b`. */
export function* reletter(root: Cursor): Proposals {
  const lettered = [...usesIn(root)].filter(([name]) => LETTERS.includes(name)).map(([, sites]) => sites)
  yield [renamed(lettered, LETTERS)]
}

/** The sites of each name, in the order in which the names first appear. */
function usesIn(root: Cursor): Map<string, Site[]> {
  const uses = new Map<string, Site[]>()
  for (const site of walk(root.node, (node) => node.name === undefined)) {
    const { name } = site.node
    if (!name) continue
    const sites = uses.get(name) ?? []
    sites.push(site)
    uses.set(name, sites)
  }
  return uses
}

function renamed(names: readonly Site[][], letters: readonly string[]): Edit[] {
  return letters
    .slice(0, names.length)
    .flatMap((letter, index) =>
      (names[index] ?? []).map(({ path, node }) => ({ path, node: node.withName?.(letter) ?? node })),
    )
}
