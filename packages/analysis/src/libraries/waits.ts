/** The calls that try again until a time is up: Testing Library's `findBy` and `waitFor`, and Vitest's. */
import { conventions } from '@boildown/conventions'
import { isObject } from '@boildown/failure'
import type { SiteKind } from '../instrument/sites.ts'

const INTERVAL_MS = 5

export function isWait(info: SiteKind): boolean {
  return (
    info.type === 'call' &&
    [info.name ?? '', ...(info.assertion?.words ?? [])].some((name) => conventions.polls.test(name))
  )
}

/** The arguments with a shorter time. A query has its own options before those of the wait. */
export function withTimeout(name: string | undefined, args: unknown[], timeout: number): unknown[] {
  const position = name?.startsWith('find') ? 2 : 1
  const given = args[position]
  const shortened = Array.from({ length: position }, (_, index) => args[index])
  return [...shortened, { ...(isObject(given) && given), timeout, interval: INTERVAL_MS }]
}
