import { type Context, createContext, Script } from 'node:vm'

/** In milliseconds. A loop that fills memory needs longer than this to exhaust it. */
const longestWatch = 400

let sandbox: { context: Context; script: Script } | undefined

/** Calls `work`, and throws if it has to be stopped. Only its synchronous part is watched. */
export function watched<T>(patience: number, work: () => T): T {
  sandbox ??= { context: createContext(), script: new Script('work()') }
  const { context, script } = sandbox
  context.work = work
  try {
    return script.runInContext(context, {
      timeout: Math.ceil(Math.min(patience, longestWatch)),
      displayErrors: false,
    })
  } finally {
    context.work = undefined
  }
}
