import { execFile } from 'node:child_process'
import { debug } from '@boildown/debug'

/** The exit status of a diff that found something. */
const DIFFERS = 1
/** Nothing is locked or downloaded for the sake of a report. */
const READ_ONLY = {
  GIT_OPTIONAL_LOCKS: '0',
  GIT_NO_LAZY_FETCH: '1',
  GIT_TERMINAL_PROMPT: '0',
  GIT_LFS_SKIP_SMUDGE: '1',
  LC_ALL: 'C',
}

/** Only plumbing that reads is used: `git status`, and `git diff` on the work tree, would refresh the user's index. */
export class Git {
  readonly top: string
  #lastIgnored: { input: string; listing: Buffer | undefined } | undefined
  /** Ends the commands that are running. */
  readonly signal: AbortSignal
  /** The first line of the last command's error. */
  #complaint = ''

  private constructor(top: string, signal: AbortSignal) {
    this.signal = signal
    this.top = top
  }

  /** Gives the reason where there is no repository that git will read. */
  static async find(folder: string, signal: AbortSignal): Promise<Git | string> {
    const git = new Git(folder, signal)
    const top = await git.text('rev-parse', '--show-toplevel')
    if (top) return new Git(top, signal)
    if (git.#complaint === 'ENOENT') return 'git is not installed.'
    return /not a git repository/.test(git.#complaint)
      ? 'the project is not in a git repository. Commit a version on which the test passes.'
      : `git refuses to read the repository: ${git.#complaint}`
  }

  /** For a submodule. */
  within(folder: string): Git {
    return new Git(folder, this.signal)
  }

  async text(...args: string[]): Promise<string | undefined> {
    return (await this.#run(args))?.toString().replace(/\r?\n$/, '')
  }

  commit(revision: string): Promise<string | undefined> {
    return this.text('rev-parse', '--verify', '--quiet', '--end-of-options', `${revision}^{commit}`)
  }

  /** These files as a checkout would write them, in order. Undefined for one that the clone lacks. */
  async contents(files: { blob: string; path: string }[]): Promise<(Buffer | undefined)[]> {
    const contents = await this.#blobs(files.map(({ blob }) => blob))
    const paths = files.map(({ path }) => `${path}\0`).join('')
    const filters = String(await this.#run(['check-attr', '--stdin', '-z', 'filter'], paths)).split('\0')
    for (const [index, { blob, path }] of files.entries()) {
      const isFiltered = !/^(unspecified|unset)$/.test(filters[3 * index + 2] ?? 'unset')
      if (isFiltered && contents[index])
        contents[index] = await this.#run(['cat-file', '--filters', `--path=${path}`, blob])
    }
    return contents
  }

  /** Those of these files that git ignores. */
  async ignored(paths: string[]): Promise<string[]> {
    const input = paths.map((path) => `${path}\0`).join('')
    // Each red test of a file asks about the same files.
    if (this.#lastIgnored?.input !== input)
      this.#lastIgnored = { input, listing: await this.#run(['check-ignore', '--stdin', '-z'], input) }
    return String(this.#lastIgnored.listing ?? '')
      .split('\0')
      .filter(Boolean)
  }

  async #blobs(ids: string[]): Promise<(Buffer | undefined)[]> {
    const output =
      (await this.#run(['cat-file', '--batch'], ids.map((id) => `${id}\n`).join(''))) ?? Buffer.alloc(0)
    let position = 0
    return ids.map(() => {
      const start = output.indexOf('\n', position) + 1
      const size = Number(output.toString('latin1', position, start).split(' ')[2])
      position = Number.isNaN(size) ? start : start + size + 1
      return Number.isNaN(size) ? undefined : output.subarray(start, start + size)
    })
  }

  /** The files of one folder that have moved to another, as pairs of paths. It reads no repository. */
  async renames(before: string, after: string): Promise<[string, string][]> {
    const flags = ['--no-index', '--no-ext-diff', '--find-renames', '--diff-filter=R', '--name-status', '-z']
    const listing = String((await this.#run(['diff', ...flags, '--', before, after], '', DIFFERS)) ?? '')
    return Array.from(listing.matchAll(/R\d+\0([^\0]+)\0([^\0]+)\0/g), ([, from = '', to = '']) => [from, to])
  }

  #run(args: string[], input = '', goodStatus = 0): Promise<Buffer | undefined> {
    const env: NodeJS.ProcessEnv = { ...process.env, ...READ_ONLY }
    // A hook gets these, and git then takes the working directory for the top of the tree.
    if (!env.GIT_WORK_TREE) for (const name of ['GIT_DIR', 'GIT_INDEX_FILE', 'GIT_PREFIX']) delete env[name]
    return new Promise((resolve) => {
      const options = {
        cwd: this.top,
        env,
        encoding: 'buffer',
        maxBuffer: 2 ** 28,
        timeout: 10_000,
        signal: this.signal,
        windowsHide: true,
      } as const
      const child = execFile('git', args, options, (error, output, complaint) => {
        if (!error || error.code === goodStatus) return resolve(output)
        this.#complaint = String(complaint).split('\n')[0] || String(error.code)
        debug('git', `${args[0]}: ${this.#complaint}`)
        resolve(undefined)
      })
      child.stdin?.on('error', () => undefined).end(input)
    })
  }
}
