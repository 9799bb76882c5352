import { resolve } from 'node:path'
import type { Overview } from '@boildown/report'
import { groupByCause } from './causes.ts'
import { fileNameOf, Store } from './store/store.ts'
import { keyOf } from './store/unreduced.ts'

const oldestFirst = (a: { time: string }, b: { time: string }): number =>
  Date.parse(a.time) - Date.parse(b.time)

/** The failures in several `outputDir`s. Of a test that more than one has, the latest result counts. */
export function mergeFolders(folders: string[]): Overview & { warnings: string[] } {
  const stores = folders.map((folder) => new Store(resolve(folder)))
  const results = stores.flatMap((store) => store.all()).sort(oldestFirst)
  const latest = new Map(results.map((result) => [fileNameOf(result), result]))
  const others = stores.flatMap((store) => store.allUnreduced()).sort(oldestFirst)
  const unreduced = new Map(others.map((each) => [keyOf(each), each]))
  for (const result of results) unreduced.delete(keyOf(result))
  return {
    causes: groupByCause([...latest.values()]),
    unreduced: [...unreduced.values()],
    warnings: stores.flatMap(({ warnings }) => [...warnings]),
  }
}
