import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { type Changes, changesSince } from './changes.ts'
import { Git } from './git.ts'
import { type Revision, revisionsToTry } from './revisions.ts'

export type OldVersion = Revision & Changes

/** The earlier versions of a project's source that differ from today's. Git is asked once, and only as far as needed. */
export class History {
  readonly #root: string
  readonly #baseline: string | false
  readonly #versions: Promise<OldVersion | undefined>[] = []
  readonly #finder = this.#find()
  #git: Git | undefined
  #folder: string | undefined
  #foundRevision = false
  #hasNewDependencies = false

  constructor(root: string, baseline: string | false) {
    this.#root = root
    this.#baseline = baseline
  }

  version(index: number): Promise<OldVersion | undefined> {
    this.#versions[index] ??= this.#finder.next().then(({ value }) => value)
    return this.#versions[index]
  }

  /** Why no version could serve, and what would help. `tried` are those on which the test did not pass. */
  async explain(tried: string[]): Promise<string> {
    const baseline = this.#baseline
    if (baseline === false)
      return "the baseline option is false. Set it to 'auto' to compare with the last revision that passed."
    if (!this.#git)
      return 'the project is not in a git repository. Commit a version on which the test passes.'
    const isShallow = (await this.#git.text('rev-parse', '--is-shallow-repository')) === 'true'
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

  close(): void {
    if (this.#folder) rmSync(this.#folder, { recursive: true, force: true })
  }

  async *#find(): AsyncGenerator<OldVersion, undefined> {
    if (this.#baseline === false) return
    this.#git = await Git.find(this.#root)
    if (!this.#git) return
    this.#folder = mkdtempSync(join(tmpdir(), 'boildown-old-'))
    for await (const revision of revisionsToTry(this.#git, this.#baseline)) {
      this.#foundRevision = true
      const changes = await changesSince(
        this.#git,
        revision.commit,
        this.#root,
        join(this.#folder, revision.commit),
      )
      this.#hasNewDependencies ||= changes.hasNewDependencies
      if (Object.keys(changes.files).length > 0) yield { ...revision, ...changes }
    }
  }
}
