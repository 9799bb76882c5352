import { execFile } from 'node:child_process'

/** The exit status of a diff that found something. */
const DIFFERS = 1

/** Only plumbing that reads is used: `git status`, and `git diff` on the work tree, would refresh the user's index. */
export class Git {
  readonly top: string
  /** Ends the commands that are running. */
  readonly signal: AbortSignal

  private constructor(top: string, signal: AbortSignal) {
    this.signal = signal
    this.top = top
  }

  /** Undefined outside a repository, and where git is not installed. */
  static async find(folder: string, signal: AbortSignal): Promise<Git | undefined> {
    const top = await new Git(folder, signal).text('rev-parse', '--show-toplevel')
    return top ? new Git(top, signal) : undefined
  }

  async text(...args: string[]): Promise<string | undefined> {
    return (await this.#run(args))?.toString().replace(/\r?\n$/, '')
  }

  commit(revision: string): Promise<string | undefined> {
    return this.text('rev-parse', '--verify', '--quiet', '--end-of-options', `${revision}^{commit}`)
  }

  /** The contents of these blobs, in order. */
  async blobs(ids: string[]): Promise<Buffer[]> {
    const output =
      (await this.#run(['cat-file', '--batch'], ids.map((id) => `${id}\n`).join(''))) ?? Buffer.alloc(0)
    let position = 0
    return ids.map(() => {
      const start = output.indexOf('\n', position) + 1
      const size = Number(output.toString('latin1', position, start).split(' ')[2])
      position = Number.isNaN(size) ? start : start + size + 1
      return output.subarray(start, start + (size || 0))
    })
  }

  /** The files of one folder that have moved to another, as pairs of paths. It reads no repository. */
  async renames(before: string, after: string): Promise<[string, string][]> {
    const flags = ['--no-index', '--no-ext-diff', '--find-renames', '--diff-filter=R', '--name-status', '-z']
    const listing = String((await this.#run(['diff', ...flags, '--', before, after], '', DIFFERS)) ?? '')
    return Array.from(listing.matchAll(/R\d+\0([^\0]+)\0([^\0]+)\0/g), ([, from = '', to = '']) => [from, to])
  }

  #run(args: string[], input = '', goodStatus = 0): Promise<Buffer | undefined> {
    // A partial clone must not start a download for the sake of a report.
    const env = { ...process.env, GIT_OPTIONAL_LOCKS: '0', GIT_NO_LAZY_FETCH: '1', GIT_TERMINAL_PROMPT: '0' }
    return new Promise((resolve) => {
      const options = {
        cwd: this.top,
        env,
        encoding: 'buffer',
        maxBuffer: 2 ** 28,
        timeout: 10_000,
        signal: this.signal,
      } as const
      const child = execFile('git', args, options, (error, output) =>
        resolve(error && error.code !== goodStatus ? undefined : output),
      )
      child.stdin?.on('error', () => undefined).end(input)
    })
  }
}
