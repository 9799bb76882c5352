/** Runs tests once each, in a file that is loaded anew. */
import type { Checked, Task } from '@boildown/protocol'
import { clock } from '@boildown/report'
import type { FileContext } from './file-context.ts'
import { taskFor } from './red-file.ts'

/** By the id of a test, or the index of an added one. One that did not run, or hung, has no entry. */
export type Seen = Map<string | number, Checked>
export type Check = Omit<Task, 'role' | 'testFile' | 'earlierTests'> & Partial<Pick<Task, 'earlierTests'>>

export interface CheckOptions {
  /** In milliseconds, for all of it. */
  timeout?: number
  /** In a process that runs nothing else. */
  isFresh?: boolean
}

export async function runCheck(
  context: FileContext,
  check: Check,
  { timeout = Infinity, isFresh }: CheckOptions = {},
): Promise<{ seen: Seen; loaded: string[] }> {
  const { pool, launchPlan, deadline, file } = context
  const seen: Seen = new Map()
  if (deadline.untilKill() <= 0) return { seen, loaded: [] }
  const endsAt = clock.now() + timeout
  const task = { ...taskFor(file), earlierTests: [], ...check, role: 'check' as const }
  const replica = pool.assign(launchPlan(), task, isFresh)
  while (seen.size < check.tests.length + (check.added?.run.length ?? 0)) {
    const request = await replica.next(Math.min(deadline.untilKill(), endsAt - clock.now()))
    if (typeof request === 'string') break
    if (!('name' in request) || request.name !== 'checked') continue
    seen.set(request.message.test, request.message.observation)
    replica.reply(undefined)
  }
  const loaded = replica.loadedFiles()
  await pool.release(replica, deadline.untilKill(), !isFresh)
  return { seen, loaded }
}

/** Tests to keep as one source to add to their file, and the indexes of the tests that each declares. */
export function addedTests(sources: string[]): {
  source: string
  count: number
  indexes: Map<string, number[]>
} {
  let count = 0
  const distinct = [...new Set(sources)]
  const indexes = new Map(
    distinct.map((each) => [each, Array.from({ length: countOfTests(each) }, () => count++)]),
  )
  // Two tests may need the same import.
  const imports = new Set(distinct.flatMap((each) => each.match(/^import .*/gm) ?? []))
  const source = [...imports, ...distinct.map((each) => each.replace(/^import .*/gm, ''))].join('\n')
  return { source, count, indexes }
}

/** A table has one row to a line that starts with its bracket. */
const countOfTests = (source: string): number =>
  /^\w+\.each\(\[$/m.test(source) ? (source.match(/^ {2}\[/gm)?.length ?? 0) : 1
