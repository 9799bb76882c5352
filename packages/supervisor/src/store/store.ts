import { existsSync, readdirSync, readFileSync, renameSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { digest } from '@boildown/formats'
import { attempt } from '@boildown/protocol'
import { newestFirst, shownPath, visibleLine, writeOutput } from '@boildown/report'
import { parseResult, type StoredResult } from './stored-result.ts'
import { parseUnreduced, type StoredUnreduced } from './unreduced.ts'

/** What is kept of a test file's red tests that have no result. */
type List = 'no-input' | 'not-reduced'
type TestFile = Pick<StoredResult['test'], 'file' | 'project'>

const RESULT = /^result-[0-9a-f]{12}-[0-9a-f]{12}\.json$/
const UNREDUCED = /^not-reduced-[0-9a-f]{12}\.json$/
const PRUNED = /^(result-[0-9a-f]{12}|no-input|not-reduced)-[0-9a-f]{12}\.json(\.aside)?$/

const MOST_RESULTS = 500
const MOST_BYTES = 50_000_000
const LONGEST_AGE = 30 * 24 * 3_600_000

/** A name starts with its test file's, so one look at the folder tells which files have results. */
const prefixOf = (testFile: TestFile): string => `result-${hashOf(testFile)}-`
const listNameOf = (list: List, testFile: TestFile): string => `${list}-${hashOf(testFile)}.json`
const hashOf = ({ file, project = '' }: TestFile): string => digest(`${project}\n${file}`)

export function fileNameOf({ test, signature, internal }: StoredResult): string {
  // A property keeps a counterexample for each way in which it fails.
  const way = internal?.seed ? [signature.thrown, internal.seed.place?.replace(/:\d+:\d+/, '')] : []
  return `${prefixOf(test)}${digest(JSON.stringify([test.name, test.index, ...way]))}.json`
}

/** The results in one `outputDir`, a file for each. Nothing here throws: a fault costs a warning. */
export class Store {
  readonly folder: string
  readonly warnings = new Set<string>()
  /** Some result was written or removed. */
  hasChanged = false
  readonly #names: string[]
  readonly #allNames: Set<string>

  constructor(folder: string) {
    this.folder = folder
    const names = existsSync(folder) ? this.#attempt(() => readdirSync(folder)) : []
    this.#allNames = new Set(names)
    this.#names = names?.filter((name) => RESULT.test(name)) ?? []
  }

  /** A file that cannot be used is renamed, so that it is warned of once and can still be looked at. */
  resultsOf(testFile: TestFile): StoredResult[] {
    if (this.#names.length === 0) return []
    const prefix = prefixOf(testFile)
    return this.#read(
      this.#names.filter((name) => name.startsWith(prefix)),
      (path) => {
        renameSync(path, `${path}.aside`)
        return `It was set aside as ${shownPath(path)}.aside.`
      },
    )
  }

  /** Changes nothing, since the folder may be another machine's. */
  all(): StoredResult[] {
    return this.#read(this.#names, () => 'It is left out.')
  }

  put(result: StoredResult): void {
    this.hasChanged = true
    this.#attempt(() => writeOutput(this.folder, fileNameOf(result), `${JSON.stringify(result)}\n`))
  }

  remove(result: StoredResult): void {
    this.hasChanged = true
    this.#attempt(() => rmSync(join(this.folder, fileNameOf(result)), { force: true }))
  }

  allUnreduced(): StoredUnreduced[] {
    return [...this.#allNames].flatMap((name) =>
      UNREDUCED.test(name) ? parseUnreduced(this.#readText(name)) : [],
    )
  }

  readList(list: List, testFile: TestFile): string | undefined {
    const name = listNameOf(list, testFile)
    return this.#allNames.has(name) ? this.#readText(name) : undefined
  }

  /** Without `content`, it removes the file. The run has no need of it, so a fault costs no warning. */
  writeList(list: List, testFile: TestFile, content: string | undefined): void {
    const name = listNameOf(list, testFile)
    if (content !== undefined) attempt(() => writeOutput(this.folder, name, content))
    else if (this.#allNames.has(name)) {
      attempt(() => rmSync(join(this.folder, name)))
      this.hasChanged ||= list === 'not-reduced'
    }
  }

  /** Removes the oldest results beyond the limits. */
  prune(): void {
    this.#attempt(() => {
      let bytes = 0
      for (const [index, { name, size, age }] of newestFirst(this.folder, PRUNED).entries()) {
        const isSurplus = index >= MOST_RESULTS || bytes + size > MOST_BYTES || age > LONGEST_AGE
        if (isSurplus) rmSync(join(this.folder, name), { force: true })
        else bytes += size
      }
    })
  }

  #readText(name: string): string | undefined {
    return this.#attempt(() => readFileSync(join(this.folder, name), 'utf8'))
  }

  #read(names: string[], dispose: (path: string) => string): StoredResult[] {
    return names.flatMap((name) => {
      const path = join(this.folder, name)
      const result = this.#attempt(() => parseResult(readFileSync(path, 'utf8')))
      if (typeof result !== 'string') return result ?? []
      this.#attempt(() => this.#warn(`${shownPath(path)} ${result}. ${dispose(path)}`))
      return []
    })
  }

  #attempt<T>(work: () => T): T | undefined {
    try {
      return work()
    } catch (error) {
      // Another run may have removed the file.
      const { code = 'unknown error' } = error as NodeJS.ErrnoException
      if (code !== 'ENOENT') this.#warn(`results cannot be kept in ${shownPath(this.folder)} (${code}).`)
      return undefined
    }
  }

  #warn(warning: string): void {
    this.warnings.add(`boildown: ${visibleLine(warning)}`)
  }
}
