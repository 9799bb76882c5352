import { randomUUID } from 'node:crypto'
import { basename, dirname } from 'node:path'
import { isInside, relativePath } from '@boildown/paths'
import type { RunFolder } from '../system/run-folder.ts'
import { type Changes, changesSince } from './changes.ts'
import { Git } from './git.ts'
import { type Revision, revisionsToTry } from './revisions.ts'

/** `folder` holds its copies of files. */
export type OldVersion = Revision & Changes & { folder: string }

/** The earlier versions of a project's source that differ from today's. Git is asked once, and only as far as needed. */
export class History {
  readonly #root: string
  readonly #baseline: string | false
  readonly #folder: RunFolder
  readonly #signal: AbortSignal
  readonly #versions: Promise<OldVersion | undefined>[] = []
  readonly #finder = this.#find()
  /** Or why there is none. */
  #git: Git | string = ''
  #isShallow = false
  #foundRevision = false
  #dependencies: string[] = []
  /** A file that the clone lacks, with its revision. */
  #missing: string | undefined

  /** `signal` ends the work in hand. */
  constructor(root: string, baseline: string | false, folder: RunFolder, signal: AbortSignal) {
    this.#folder = folder
    this.#signal = signal
    this.#root = root
    this.#baseline = baseline
  }

  version(index: number): Promise<OldVersion | undefined> {
    this.#versions[index] ??= this.#finder.next().then(({ value }) => value)
    return this.#versions[index]
  }

  /** Why no version could serve, and what would help. `tried` says what the test did on each. */
  async explain(tried: string[], loadedFiles: string[]): Promise<string> {
    const [baseline, git] = [this.#baseline, this.#git]
    if (baseline === false)
      return "the baseline option is false. Set it to 'auto' to compare with the last revision that passed."
    if (typeof git === 'string') return git
    const isShallow = this.#isShallow
    const deepen = 'Fetch more history (in GitHub Actions, fetch-depth: 0).'
    if (baseline !== 'auto' && !this.#foundRevision) {
      return `git does not know the revision ${baseline}. ${isShallow ? deepen : 'Correct the baseline option.'}`
    }
    if (this.#missing)
      return `this partial clone lacks ${this.#missing}. Fetch it, or clone without --filter.`
    const finding = tried[0] ?? 'no recent revision has other source code'
    const [built] = await git.ignored(loadedFiles.filter((file) => isInside(git.top, file)))
    if (built) {
      const folder = relativePath(this.#root, dirname(built)) || basename(built)
      return `${finding}, and the test loads ${folder}, which git ignores and a baseline cannot build again. If that is built from the source, import the source.`
    }
    if (isShallow) return `${finding}, and the clone is shallow. ${deepen}`
    const [first, second, ...others] = this.#dependencies
    const named = [first, second, others.length > 0 && `${others.length} more`].filter(Boolean).join(', ')
    const dependencies = first ? `, and a baseline cannot undo a change of dependencies (${named})` : ''
    return `${finding}${dependencies}. If the test ever passed, set baseline to that revision.`
  }

  async *#find(): AsyncGenerator<OldVersion, undefined> {
    if (this.#baseline === false) return
    this.#git = await Git.find(this.#root, this.#signal)
    if (typeof this.#git === 'string') return
    for await (const revision of revisionsToTry(this.#git, this.#baseline)) {
      this.#signal.throwIfAborted()
      this.#foundRevision = true
      const folder = this.#folder.subfolder(randomUUID())
      const changes = await changesSince(this.#git, revision.commit, this.#root, folder)
      if (changes.dependencies.length > 0) this.#dependencies = changes.dependencies
      const [missing] = changes.missing
      if (missing) this.#missing ??= `${relativePath(this.#root, missing)} as it was on ${revision.label}`
      else if (Object.keys(changes.files).length > 0) yield { ...revision, ...changes, folder }
    }
    this.#isShallow = (await this.#git.text('rev-parse', '--is-shallow-repository')) === 'true'
  }
}
