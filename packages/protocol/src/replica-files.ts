/** The folder that the supervisor makes for each replica, through which it starts the guard and hears from it. */
import { join } from 'node:path'

const NAMES = {
  launch: 'launch',
  guard: 'guard.cjs',
  guardSettings: 'guard.json',
  /** A file that the guard must fail to change. */
  canary: 'canary',
  /** What the replica has made. Its time is the last at which the replica was alive. */
  journal: 'journal',
  /** A `Blocked` on each line. */
  blocked: 'blocked',
  /** A folder for the copies of the user's files that set-up code writes to. */
  copies: 'copies',
}

export type ReplicaFiles = typeof NAMES

export function replicaFiles(folder: string): ReplicaFiles {
  const paths = Object.entries(NAMES).map(([key, name]) => [key, join(folder, name)])
  return Object.fromEntries(paths)
}

export interface GuardSettings {
  root: string
  /** Caches, which may be changed freely. */
  writable: string[]
  trustedAddons: string[]
}

export interface BlockedEffect {
  effect: string
  /** The file whose code asked for it. */
  file: string | undefined
  /** That file is the user's own, and not a package's. */
  isOwn: boolean
}

/** An effect outside the red tests, or why the guard could not start. */
export type Blocked = BlockedEffect | { fault: string }

/** A value of `NODE_OPTIONS` that loads a module before all else, the user's own `--require` included. */
export function withPreload(nodeOptions: string | undefined, preload: string): string {
  const flag = `--require ${JSON.stringify(preload)}`
  return nodeOptions?.startsWith(flag) ? nodeOptions : `${flag} ${nodeOptions ?? ''}`.trim()
}
