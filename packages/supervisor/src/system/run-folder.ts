import { lstatSync, mkdirSync, mkdtempSync, readdirSync, rmSync, statSync } from 'node:fs'
import { hostname, tmpdir } from 'node:os'
import { join } from 'node:path'
import { digest } from '@boildown/formats'
import { attempt, Journal, replicaFiles } from '@boildown/protocol'

/** A socket's path has about 100 bytes, and one lies in this folder. */
const LONGEST_PARENT = 60
/** A replica renews its journal's time every 200 ms. */
const HEARTBEAT_MS = 1000

/** Containers can share a temporary folder, and do not see each other's processes. */
const PREFIX = `boildown-${digest(hostname(), 6)}-`

function parentFolder(): string {
  return Buffer.byteLength(tmpdir()) > LONGEST_PARENT && process.platform !== 'win32' ? '/tmp' : tmpdir()
}

/** The one temporary folder of a run. It is made when it is first needed. */
export class RunFolder {
  #path: string | undefined
  #count = 0

  /** Makes a folder in it. */
  subfolder(name: string): string {
    if (this.#path === undefined) process.on('exit', this.remove)
    this.#path ??= mkdtempSync(join(parentFolder(), `${PREFIX}${process.pid}-`))
    const folder = join(this.#path, name)
    mkdirSync(folder, { recursive: true })
    return folder
  }

  /** Its name is short, for the sake of a socket. */
  newSubfolder(): string {
    return this.subfolder(String(this.#count++))
  }

  readonly remove = (): void => {
    process.off('exit', this.remove)
    const path = this.#path
    // On Windows a process that is ending holds its files for a moment.
    if (path !== undefined) attempt(() => rmSync(path, { recursive: true, force: true, maxRetries: 3 }))
    this.#path = undefined
  }
}

/** Removes the folders of runs that were killed, and the files that their replicas made elsewhere. */
export function clearAbandonedRuns(): void {
  const parent = parentFolder()
  for (const name of attempt(() => readdirSync(parent)) ?? []) {
    if (name.startsWith(PREFIX) && !isRunning(Number.parseInt(name.slice(PREFIX.length), 10))) {
      attempt(() => clear(join(parent, name)))
    }
  }
}

function clear(folder: string): void {
  const stats = lstatSync(folder)
  // A journal names files to delete, so only the user's own is believed.
  if (!stats.isDirectory() || stats.uid !== (process.getuid?.() ?? stats.uid)) return
  for (const replica of readdirSync(folder)) {
    const { journal } = replicaFiles(join(folder, replica))
    const endedAt = statSync(journal, { throwIfNoEntry: false })?.mtimeMs
    if (endedAt !== undefined) new Journal(journal).removeAll(endedAt + HEARTBEAT_MS)
  }
  rmSync(folder, { recursive: true, force: true })
}

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0)
  } catch (error) {
    return (error as NodeJS.ErrnoException).code !== 'ESRCH'
  }
}
