import { existsSync } from 'node:fs'
import { dirname, resolve } from 'node:path'
import { noteEnvFiles } from '@boildown/formats'
import { reasons } from '@boildown/protocol'
import { publish, removePage, type Style, type Unreduced } from '@boildown/report'
import { groupByCause } from './causes.ts'
import type { RanFile } from './red-file.ts'
import { FileResults } from './store/file-results.ts'
import { Store } from './store/store.ts'
import type { StoredResult } from './store/stored-result.ts'

/** By project, file and test id. */
export type RedTests = Map<string, { testFile: string; outputDir: string; outcome: StoredResult | Unreduced }>

const prefixOf = ({ project = '', testFile }: RanFile): string => `${project}\n${testFile}\n`

/** The results of one run, from their stores to its closing summary. */
export class RunResults {
  readonly #stores = new Map<string, Store>()
  readonly #red: RedTests

  /** In watch mode, `red` are the tests that earlier runs left red. */
  constructor(red: RedTests = new Map()) {
    this.#red = red
  }

  /** Also forgets what an earlier run said of the tests that have now run again. */
  storedFor(file: RanFile): FileResults {
    if (file.tests.length > 0) noteEnvFiles(dirname(file.testFile))
    const prefix = prefixOf(file)
    const skipped = new Set(file.ran.flatMap(({ id, state }) => (state === 'skipped' ? prefix + id : [])))
    for (const key of this.#red.keys()) if (key.startsWith(prefix) && !skipped.has(key)) this.#red.delete(key)
    const folder = outputDirOf(file)
    const store = this.#stores.get(folder) ?? new Store(folder)
    this.#stores.set(folder, store)
    return new FileResults(store, file)
  }

  add(file: RanFile, id: string, outcome: StoredResult | Unreduced): void {
    this.#red.set(prefixOf(file) + id, { testFile: file.testFile, outputDir: outputDirOf(file), outcome })
  }

  /** Writes the page, and gives the paragraphs to print. */
  close(style: Style): string[] {
    const stores = [...this.#stores.values()]
    const red = [...this.#red.values()].filter(({ testFile }) => existsSync(testFile))
    const results = red.flatMap(({ outcome }) => ('report' in outcome ? outcome : []))
    const unreduced = red.flatMap(({ outcome }) => ('reason' in outcome ? outcome : []))
    // Where projects have folders of their own, the page goes into the first that has a result.
    const outputDir = red.find(({ outcome }) => 'report' in outcome)?.outputDir
    const paragraphs: string[] = []
    try {
      for (const store of stores.filter(({ hasChanged }) => hasChanged)) {
        store.prune()
        // It shows a failure that is gone.
        if (store.folder !== outputDir) removePage(store.folder)
      }
      const overview = { causes: groupByCause(results), unreduced }
      if (outputDir !== undefined) paragraphs.push(publish(overview, outputDir, style))
    } catch (error) {
      paragraphs.push(`boildown: no summary: ${reasons.fault(error)}`)
    }
    return [...stores.flatMap(({ warnings }) => [...warnings]), ...paragraphs]
  }
}

export const outputDirOf = ({ root, options }: RanFile): string => resolve(root, options.outputDir)
