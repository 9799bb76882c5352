import { resolve } from 'node:path'
import type { Cause } from '@boildown/report'
import { groupByCause } from './causes.ts'
import { fileNameOf, Store } from './store/store.ts'

/** The causes in several `outputDir`s. Of a test that more than one has, the latest result counts. */
export function mergeFolders(folders: string[]): { causes: Cause[]; warnings: string[] } {
  const stores = folders.map((folder) => new Store(resolve(folder)))
  const results = stores
    .flatMap((store) => store.all())
    .sort((a, b) => Date.parse(a.time) - Date.parse(b.time))
  const latest = new Map(results.map((result) => [fileNameOf(result), result]))
  return {
    causes: groupByCause([...latest.values()]),
    warnings: stores.flatMap(({ warnings }) => [...warnings]),
  }
}
