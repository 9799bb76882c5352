import { readFileSync } from 'node:fs'
import { relative } from 'node:path'
import { instrument, withProbes } from '@boildown/analysis'
import { digest } from '@boildown/formats'
import { unguarded } from '@boildown/guard'
import { nativePath } from '@boildown/paths'
import {
  asOnDisk,
  closeSync,
  type Launch,
  type LoadedFile,
  loadedListIn,
  openSync,
  type Sources,
  type Task,
  writeSync,
} from '@boildown/protocol'

/** What an adapter passes every module through. It also lists the project's modules, which a stored result rests on. */
export class Transformer {
  /** Those of the task in hand. It is always the same object. */
  readonly sources: Sources = {}
  task: Task | undefined
  readonly #root: string
  readonly #listFile: string
  readonly #list: number
  readonly #loaded = new Set<string>()
  #testFile: string | undefined

  constructor({ root, folder }: Launch) {
    this.#root = root
    this.#listFile = loadedListIn(folder)
    this.#list = unguarded(() => openSync(this.#listFile, 'a'))
  }

  /** Gives the files that now read otherwise than in the last task. */
  accept(next: Task): string[] {
    const versionIn = (task: Task | undefined, file: string): string =>
      String([
        task?.sources?.[file],
        task?.covered?.indexOf(file) ?? -1,
        task?.testFile === file && task.added ? task.added.source : '',
      ])
    const last = this.task
    const files = [last, next].flatMap((task) =>
      task ? [task.testFile, ...Object.keys(task.sources ?? {}), ...(task.covered ?? [])] : [],
    )
    for (const file of Object.keys(this.sources)) delete this.sources[file]
    Object.assign(this.sources, next.sources)
    this.task = next
    const changed = [...new Set(files)].filter((file) => versionIn(last, file) !== versionIn(next, file))
    // A runner knows a module by the name that an import gave it.
    return [...new Set([...changed, ...[...this.#loaded].filter((file) => changed.includes(asOnDisk(file)))])]
  }

  /** Another test file starts a new list. Gives the modules that the runner must then pass through again. */
  begin(testFile: string): string[] {
    if (testFile === this.#testFile) return []
    const stale = [...this.#loaded]
    this.#testFile = testFile
    this.#loaded.clear()
    // Windows does not truncate through a descriptor that appends.
    unguarded(() => closeSync(openSync(this.#listFile, 'w')))
    return stale
  }

  /** Gives the instrumented source of test code, and of files whose coverage is wanted. Without a `task`, nothing is instrumented yet. */
  transform(source: string, file: string, task: Task | undefined): string | undefined {
    const root = this.#root
    if (!file.includes('node_modules')) {
      this.#loaded.add(file)
      writeSync(
        this.#list,
        `${JSON.stringify([relative(root, file), digest(source)] satisfies LoadedFile)}\n`,
      )
    }
    if (!task) return undefined
    const { testFile, added, covered = [] } = task
    const extended =
      added && nativePath(file) === nativePath(testFile) ? `${source}\n;${added.source}` : undefined
    const index = covered.length > 0 ? covered.indexOf(asOnDisk(file)) : -1
    const code = instrument(extended ?? source, { file, root, testFile }).code ?? extended
    return code ?? (index < 0 ? undefined : withProbes(source, file, index))
  }

  /** The test file as it would be instrumented now. */
  rehearse(testFile: string): string | undefined {
    return instrument(readFileSync(testFile, 'utf8'), { file: testFile, root: this.#root, testFile }).code
  }
}
