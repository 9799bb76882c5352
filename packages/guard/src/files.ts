// Guards `fs` at its native layer, where its three styles, streams, file handles, `rm`, `cp` and every
// copy of a function taken earlier (a named import, graceful-fs) come down to a few calls.

import type { Path } from '@boildown/protocol'
import { closeSync, openSync } from '@boildown/protocol'
import type { Copies } from './copies.ts'
import { fileRules, opensForReading, type Rule } from './file-rules.ts'
import type { Interceptor, Proceed } from './interceptor.ts'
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

const TAKES_OPEN_FLAGS = new Set(['open', 'openFileHandle', 'readFileUtf8'])
/** Which argument is the path that a call writes to. */
const WRITES_TO: Record<string, number> = {
  open: 0,
  openFileHandle: 0,
  readFileUtf8: 0,
  writeFileUtf8: 0,
  copyFile: 1,
}
/** Later versions of Node added these. */
const OPTIONAL = new Set(['rmSync', 'cpSyncCheckPaths', 'cpSyncOverrideFile', 'cpSyncCopyDir'])

export function guardFiles(interceptor: Interceptor, scratch: Scratch, copies: Copies): void {
  const native = binding<NativeFs>('fs')
  for (const [name, rule] of Object.entries({ ...fileRules, openFileHandle: openFileHandle(native) })) {
    if (OPTIONAL.has(name) && !(name in native)) continue
    const [takesOpenFlags, position] = [TAKES_OPEN_FLAGS.has(name), WRITES_TO[name]]
    interceptor.intercept(native, name, (proceed, args) => {
      const isReading = takesOpenFlags && opensForReading(args[1] as number)
      if (position !== undefined && typeof args[position] !== 'number') {
        args[position] = copies[isReading ? 'forReading' : 'forWriting'](args[position] as Path)
      }
      if (isReading) return proceed(...args)
      return inCallersStyle(native, args, (...plain) => rule(scratch, proceed, ...(plain as never[])))
    })
  }
  interceptor.intercept(native, 'close', (proceed, args: [number]) => {
    scratch.beforeClose(args[0])
    return proceed(...args)
  })
}

/** The native call has no synchronous form that works on every Node version. */
function openFileHandle(native: NativeFs): Rule {
  return (_scratch, _proceed, path: string, flags: number, mode: number) => {
    const fd = openSync(path, flags, mode)
    const handle = new native.FileHandle(fd)
    // A worker thread tracks what `openSync` gave out, and closes it again on exit unless `closeSync` did.
    handle.close = async () => {
      handle.releaseFD()
      closeSync(fd)
    }
    return handle
  }
}

/**
 * Does the work at once and delivers its outcome as the caller expects. That way no other call of
 * this thread, and no endless loop, can come between a check, the change and its journal entry.
 */
function inCallersStyle(native: NativeFs, args: unknown[], work: Proceed): unknown {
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
