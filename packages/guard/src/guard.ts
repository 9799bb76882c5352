import { runInThisContext } from 'node:vm'

/**
 * `set-up` lasts until the test file has loaded. `hooks` is the time between red tests, and `search`
 * is the work on one.
 */
export type Phase = 'set-up' | 'hooks' | 'search'

/** What the rest of a replica may ask of the guard in its thread. */
export interface Guard {
  enter(phase: Phase): void
  /** What was blocked since the last call, each as a short phrase: `writing src/data.json`, `starting git`. */
  takeBlocked(): string[]
  /** How many files this thread has made, and how many ports it has listened on. */
  readonly claims: Readonly<{ files: number; ports: number }>
  /** Runs boildown's own synchronous work unguarded. */
  exempt<T>(work: () => T): T
  /** Lets Node be started, under the guard, on a script in this folder. It is for the runner's workers. */
  allowScriptsIn(folder: string): void
}

export const GUARD = Symbol.for('boildown.guard')

/** Undefined with `sideEffects: 'allow'`. It can be called from inside a runner's vm context. */
export function installedGuard(): Guard | undefined {
  return runInThisContext('globalThis')[GUARD]
}

/** Runs boildown's own synchronous work, with or without a guard. */
export function unguarded<T>(work: () => T): T {
  const guard = installedGuard()
  return guard ? guard.exempt(work) : work()
}
