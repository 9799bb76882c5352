/** A server answers an exception with a 500, so the test never sees it. The debugger does, under any framework. */
import { Session } from 'node:inspector'
import { conventions } from '@boildown/conventions'
import { field, stackOf } from '@boildown/failure'
import { nativePath, withSlashes } from '@boildown/paths'

/** Starting the debugger takes long, so it stays on, and stops at exceptions only during a run. */
let session: Session | undefined

/** Runs `work`, and gives the last error that was thrown through the project's own source meanwhile. */
export async function withLastException<T>(work: () => Promise<T>): Promise<[T, Error | undefined]> {
  session ??= startDebugger()
  let last: Error | undefined
  const onPause = ({ params: { data } }: { params: { data?: object | undefined } }): void => {
    const error = errorFrom(String(field(data, 'description')))
    if (stackOf(error).frames.some(({ file }) => isSource(file))) last = error
  }
  session.on('Debugger.paused', onPause)
  session.post('Debugger.setPauseOnExceptions', { state: 'all' })
  try {
    return [await work(), last]
  } finally {
    session.post('Debugger.setPauseOnExceptions', { state: 'none' })
    session.off('Debugger.paused', onPause)
  }
}

function startDebugger(): Session {
  const started = new Session()
  started.connect()
  started.on('Debugger.paused', () => started.post('Debugger.resume'))
  started.post('Debugger.enable')
  return started
}

const isSource = (file: string): boolean =>
  !file.includes('node_modules') &&
  !conventions.testFileName.test(withSlashes(file)) &&
  !file.startsWith(nativePath(import.meta.dirname))

function errorFrom(stack: string): Error {
  const [head = ''] = stack.split('\n    at ')
  const [name = 'Error', ...message] = head.split(': ')
  return Object.assign(new Error(message.join(': ')), { name, stack })
}
