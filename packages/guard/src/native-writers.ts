// Parts of Node that write files without going through `fs`.
import { fileURLToPath } from 'node:url'
import { attempt, closeSync, followLinks, openSync, type Path, textOf } from '@boildown/protocol'
import type { Gate } from './gate.ts'
import { builtin, realProcess } from './node.ts'
import type { Scratch } from './scratch.ts'

type Location = Path | URL

interface Sqlite {
  DatabaseSync: new (location: Location, options?: { readOnly?: boolean }) => object
}

export function guardNativeWriters(gate: Gate, scratch: Scratch): void {
  const v8 = builtin<object>('v8')
  gate.forbid(v8, 'writeHeapSnapshot', 'writing a heap snapshot')
  gate.forbid(v8, 'setHeapSnapshotNearHeapLimit', 'writing a heap snapshot')
  gate.forbid(realProcess.report, 'writeReport', 'writing a diagnostic report')
  // Loading this module throws in a worker thread.
  const tracing = attempt(() => builtin<object>('trace_events'))
  gate.forbid(tracing, 'createTracing', 'writing a trace log')
  guardSqlite(gate, scratch)
}

function guardSqlite(gate: Gate, scratch: Scratch): void {
  const sqlite = builtin<Sqlite | undefined>('sqlite')
  if (!sqlite) return

  const claimDatabase = (location: Location): void => {
    const file = databaseFile(location)
    if (file === undefined) return
    scratch.requireTarget('writing', file)
    // An empty file is a valid database. If it cannot be made, SQLite gives its own error.
    attempt(() => closeSync(openSync(file, 'a')))
    scratch.claimChangingFile(followLinks(file))
  }

  sqlite.DatabaseSync = new Proxy(sqlite.DatabaseSync, {
    construct(target, args, newTarget): object {
      if (!gate.isExempt && args[0] && !args[1]?.readOnly) claimDatabase(args[0])
      return Reflect.construct(target, args, newTarget)
    },
  })
  gate.intercept(sqlite, 'backup', async (proceed, args: [object, Location]) => {
    claimDatabase(args[1])
    return proceed(...args)
  })
}

/** The file that SQLite would write for a location, if any. */
function databaseFile(location: Location): string | undefined {
  const name = typeof location === 'object' && 'href' in location ? location.href : textOf(location)
  if (/^(file:)?:memory:|^file:.*[?&]mode=(memory|ro)(&|$)/.test(name)) return undefined
  if (name.startsWith('file://')) return fileURLToPath(name)
  return name.startsWith('file:') ? decodeURIComponent(name.replace(/^file:|[?#].*/g, '')) : name
}
