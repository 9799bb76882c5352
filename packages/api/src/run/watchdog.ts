import { type Context, createContext, Script } from 'node:vm'

/** In milliseconds. Given longer than this, a loop that fills memory could exhaust it. */
export const LONGEST_WATCH_MS = 750

let sandbox: { context: Context; script: Script } | undefined

/** Calls `work`, and throws if it has to be stopped. Only its synchronous part is watched. */
export function watched<T>(timeoutMs: number, work: () => T): T {
  sandbox ??= { context: createContext(), script: new Script('work()') }
  const { context, script } = sandbox
  context.work = work
  try {
    return script.runInContext(context, {
      timeout: Math.ceil(timeoutMs),
      displayErrors: false,
    })
  } finally {
    context.work = undefined
  }
}
