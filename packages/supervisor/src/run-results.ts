import { dirname, resolve } from 'node:path'
import { noteEnvFiles } from '@boildown/formats'
import { reasons } from '@boildown/protocol'
import { publish, removePage } from '@boildown/report'
import { groupByCause } from './causes.ts'
import type { RanFile } from './red-file.ts'
import { FileResults } from './store/file-results.ts'
import { Store } from './store/store.ts'
import type { StoredResult } from './store/stored-result.ts'

/** The results of one run, from their stores to its closing summary. */
export class RunResults {
  /** The red tests that have no result. */
  unexplained = 0
  readonly #stores = new Map<string, Store>()
  readonly #results: StoredResult[] = []
  /** Where projects have folders of their own, the page goes into the first that has a result. */
  #outputDir: string | undefined

  storedFor(file: RanFile): FileResults {
    if (file.tests.length > 0) noteEnvFiles(dirname(file.testFile))
    const folder = outputDirOf(file)
    const store = this.#stores.get(folder) ?? new Store(folder)
    this.#stores.set(folder, store)
    return new FileResults(store, file)
  }

  add(file: RanFile, result: StoredResult): void {
    this.#outputDir ??= outputDirOf(file)
    this.#results.push(result)
  }

  /** Writes the page, and gives the paragraphs to print. */
  close(color: boolean): string[] {
    const stores = [...this.#stores.values()]
    const paragraphs: string[] = []
    try {
      for (const store of stores.filter(({ hasChanged }) => hasChanged)) {
        store.prune()
        // It shows a failure that is gone.
        if (store.folder !== this.#outputDir) removePage(store.folder)
      }
      const overview = { causes: groupByCause(this.#results), unexplained: this.unexplained }
      if (this.#outputDir !== undefined) paragraphs.push(publish(overview, this.#outputDir, color))
    } catch (error) {
      paragraphs.push(`boildown: no summary: ${reasons.fault(error)}`)
    }
    return [...stores.flatMap(({ warnings }) => [...warnings]), ...paragraphs]
  }
}

export const outputDirOf = ({ root, options }: RanFile): string => resolve(root, options.outputDir)
