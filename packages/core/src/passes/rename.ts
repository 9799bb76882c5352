import type { Focus } from '../focus.ts'
import type { Proposals } from '../gate.ts'
import { isSmaller } from '../node.ts'
import { type Edit, type Site, walk } from '../tree.ts'
import { inChunks } from './chunks.ts'

const PLAIN_NAMES = [...'abcdefghijklmnopqrstuvwxyz']

/** For names that only have to agree: each gets a letter of its own, everywhere at once. */
export function* rename(root: Focus): Proposals {
  const uses = new Map<string, Site[]>()
  for (const site of walk(root.node, (node) => node.name === undefined)) {
    const { name } = site.node
    if (name === undefined) continue
    const sites = uses.get(name) ?? []
    sites.push(site)
    uses.set(name, sites)
  }

  let unused = PLAIN_NAMES.filter((name) => !uses.has(name))
  yield* inChunks(
    root,
    [...uses].filter(([name]) => !PLAIN_NAMES.includes(name)).map(([, sites]) => sites),
    () => 1,
    function* (chunk): Proposals<boolean> {
      const free = [...unused]
      const edits = chunk.flatMap((sites) => {
        const renames = renamed(sites, free[0])
        if (renames.length > 0) free.shift()
        return renames
      })
      const accepted = yield [edits]
      if (accepted) unused = free
      return accepted
    },
  )
}

function renamed(sites: readonly Site[], name: string | undefined): Edit[] {
  return sites.flatMap(({ path, node }) => {
    const plain = name === undefined ? undefined : node.withName?.(name)
    return plain && isSmaller(plain, node) ? [{ path, node: plain }] : []
  })
}
