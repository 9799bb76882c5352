// Guards `fs` at its native layer, where its three styles, streams, file handles, `rm`, `cp` and every
// copy of a function taken earlier (a named import, graceful-fs) come down to a few calls.

import { closeSync, openSync } from '@boildown/protocol'
import { fileRules, opensForReading, type Rule } from './file-rules.ts'
import type { Gate, Proceed } from './gate.ts'
import { binding, setImmediate } from './node.ts'
import type { Scratch } from './scratch.ts'

interface NativeFs {
  /** The last argument of a call from `fs/promises`. */
  kUsePromises: symbol
  FileHandle: new (fd: number) => { close(): Promise<void>; releaseFD(): void }
}

/** The last argument of a call from the callback API. */
interface Request {
  oncomplete(error: unknown, value?: unknown): void
}

const native = binding<NativeFs>('fs')
const TAKES_OPEN_FLAGS = new Set(['open', 'openFileHandle', 'readFileUtf8'])

/** The native call has no synchronous form that works on every Node version. */
const openFileHandle: Rule = (_scratch, _proceed, path: string, flags: number, mode: number) => {
  const fd = openSync(path, flags, mode)
  const handle = new native.FileHandle(fd)
  // A worker thread tracks what `openSync` gave out, and closes it again on exit unless `closeSync` did.
  handle.close = async () => {
    handle.releaseFD()
    closeSync(fd)
  }
  return handle
}

export function guardFiles(gate: Gate, scratch: Scratch): void {
  for (const [name, rule] of Object.entries({ ...fileRules, openFileHandle })) {
    const takesOpenFlags = TAKES_OPEN_FLAGS.has(name)
    gate.intercept(native, name, (proceed, args) => {
      if (takesOpenFlags && opensForReading(args[1] as number)) return proceed(...args)
      return inCallersStyle(args, (...plain) => rule(scratch, proceed, ...(plain as never[])))
    })
  }
  gate.intercept(native, 'close', (proceed, args: [number]) => {
    scratch.beforeClose(args[0])
    return proceed(...args)
  })
}

/**
 * Does the work at once and delivers its outcome as the caller expects. That way no other call of
 * this thread, and no endless loop, can come between a check, the change and its journal entry.
 */
function inCallersStyle(args: unknown[], work: Proceed): unknown {
  const last = args.at(-1)
  if (last !== native.kUsePromises && !isRequest(last)) return work(...args)
  const start = (resolve: (value: unknown) => void, reject: (error: unknown) => void): void => {
    try {
      setImmediate(resolve, work(...args.slice(0, -1)))
    } catch (error) {
      setImmediate(reject, error)
    }
  }
  if (!isRequest(last)) return new Promise(start)
  return start(
    (value) => (value === undefined ? last.oncomplete(null) : last.oncomplete(null, value)),
    (error) => last.oncomplete(error),
  )
}

function isRequest(value: unknown): value is Request {
  return typeof value === 'object' && value !== null && 'oncomplete' in value
}
