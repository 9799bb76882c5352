import { isAbsolute } from 'node:path'
import { nativePath, relativePath } from '@boildown/paths'
import { type Blocked, openSync, writeSync } from '@boildown/protocol'

/** Kept from before a runner's sandbox or a test can replace it. */
const RealError = Error
/** Vite runs a config from a bundle with this name. */
const BUNDLED_CONFIG = /(?:node_modules[/\\]\.vite-temp[/\\])?([^/\\]+)\.timestamp-[\w-]+\.mjs$/

/** Tells the supervisor what was blocked outside the red tests. It is a file, since the replica may not survive. */
export class BlockedLog {
  readonly #fd: number
  readonly #root: string

  constructor(path: string, root: string) {
    this.#fd = openSync(path, 'a')
    this.#root = root
  }

  /** Names the innermost file of the user's own among the callers, or else of a package. */
  note(effect: string, callers = callingFiles()): void {
    const own = callers.find((file) => !/[/\\]node_modules[/\\]/.test(file))
    const caller = own ?? callers[0]
    const file = caller && relativePath(this.#root, caller).split('node_modules/').at(-1)
    this.#write({ effect, file, isOwn: own !== undefined })
  }

  noteFault(error: unknown): void {
    this.#write({ fault: error instanceof Error ? error.message : String(error) })
  }

  #write(entry: Blocked): void {
    writeSync(this.#fd, `${JSON.stringify(entry)}\n`)
  }
}

/** The files on the stack, innermost first, without Node's and the guard's. */
export function callingFiles(): string[] {
  const { prepareStackTrace, stackTraceLimit } = RealError
  RealError.stackTraceLimit = 100
  RealError.prepareStackTrace = (_, sites) => sites.map((site) => site.getScriptNameOrSourceURL() ?? '')
  const names = new RealError().stack as unknown as string[]
  Object.assign(RealError, { prepareStackTrace, stackTraceLimit })
  return names
    .map((name) => nativePath(name).replace(BUNDLED_CONFIG, '$1'))
    .filter((file) => isAbsolute(file) && file !== nativePath(import.meta.filename))
}
