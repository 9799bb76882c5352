import { randomUUID } from 'node:crypto'
import type { RunFolder } from '../system/run-folder.ts'
import { type Changes, changesSince } from './changes.ts'
import { Git } from './git.ts'
import { type Revision, revisionsToTry } from './revisions.ts'

export type OldVersion = Revision & Changes

/** The earlier versions of a project's source that differ from today's. Git is asked once, and only as far as needed. */
export class History {
  readonly #root: string
  readonly #baseline: string | false
  readonly #folder: RunFolder
  readonly #signal: AbortSignal
  readonly #versions: Promise<OldVersion | undefined>[] = []
  readonly #finder = this.#find()
  #git: Git | undefined
  #isShallow = false
  #foundRevision = false
  #hasNewDependencies = false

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

  /** Why no version could serve, and what would help. `tried` are those on which the test did not pass. */
  explain(tried: string[]): string {
    const baseline = this.#baseline
    if (baseline === false)
      return "the baseline option is false. Set it to 'auto' to compare with the last revision that passed."
    if (!this.#git)
      return 'the project is not in a git repository. Commit a version on which the test passes.'
    const isShallow = this.#isShallow
    const deepen = 'Fetch more history (in GitHub Actions, fetch-depth: 0).'
    if (baseline !== 'auto' && !this.#foundRevision) {
      return `git does not know the revision ${baseline}. ${isShallow ? deepen : 'Correct the baseline option.'}`
    }
    const finding =
      tried.length > 0
        ? `the test does not pass on ${tried.join(' or ')} either`
        : 'no recent revision has other source code'
    if (isShallow) return `${finding}, and the clone is shallow. ${deepen}`
    const dependencies = this.#hasNewDependencies
      ? ', and the dependencies have changed, which a baseline cannot undo'
      : ''
    return `${finding}${dependencies}. If the test ever passed, set baseline to that revision.`
  }

  async *#find(): AsyncGenerator<OldVersion, undefined> {
    if (this.#baseline === false) return
    this.#git = await Git.find(this.#root, this.#signal)
    if (!this.#git) return
    for await (const revision of revisionsToTry(this.#git, this.#baseline)) {
      this.#signal.throwIfAborted()
      this.#foundRevision = true
      const folder = this.#folder.subfolder(randomUUID())
      const changes = await changesSince(this.#git, revision.commit, this.#root, folder)
      this.#hasNewDependencies ||= changes.hasNewDependencies
      if (Object.keys(changes.files).length > 0) yield { ...revision, ...changes }
    }
    this.#isShallow = (await this.#git.text('rev-parse', '--is-shallow-repository')) === 'true'
  }
}
