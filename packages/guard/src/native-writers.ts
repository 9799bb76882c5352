// Parts of Node that write files without going through `fs`.
import process from 'node:process'
import { attempt } from '@boildown/protocol'
import { Databases } from './databases.ts'
import type { Interceptor } from './interceptor.ts'
import { type Checks, loadsExtension, runsFirst, withChecks } from './native-checks.ts'
import { builtin } from './node.ts'
import type { Scratch } from './scratch.ts'

export function guardNativeWriters(interceptor: Interceptor, scratch: Scratch): void {
  const v8 = builtin<object>('v8')
  interceptor.forbid(v8, 'writeHeapSnapshot', 'writing a heap snapshot')
  interceptor.forbid(v8, 'setHeapSnapshotNearHeapLimit', 'writing a heap snapshot')
  interceptor.forbid(process.report, 'writeReport', 'writing a diagnostic report')
  // Loading this module throws in a worker thread.
  const tracing = attempt(() => builtin<object>('trace_events'))
  if (tracing) interceptor.forbid(tracing, 'createTracing', 'writing a trace log')
  const sqlite = builtin<Record<string, unknown> | undefined>('sqlite')
  if (sqlite) withChecks(sqlite, sqliteChecks(sqlite), new Databases(interceptor, scratch), interceptor)
}

/** Node added the last two in 22.13 and 22.16. */
function sqliteChecks({ DatabaseSync, backup }: Record<string, unknown>): Checks {
  return {
    DatabaseSync: (databases, [location, options]) => {
      if (!options?.readOnly) databases.openNamed(location)
    },
    'DatabaseSync.exec': runsFirst,
    'DatabaseSync.prepare': runsFirst,
    ...('loadExtension' in Object(DatabaseSync).prototype && {
      'DatabaseSync.loadExtension': loadsExtension,
    }),
    ...(backup !== undefined && { backup: (databases, [, location]) => databases.openNamed(location) }),
  }
}
