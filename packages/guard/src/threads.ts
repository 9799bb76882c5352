import process from 'node:process'
import threads, { type WorkerOptions } from 'node:worker_threads'
import { withPreload } from '@boildown/protocol'
import type { Interceptor } from './interceptor.ts'

/**
 * Runners, loaders and compilers start threads during set-up, and each gets the guard. A test may not,
 * because the threads of failed candidates would pile up.
 */
export function guardThreads(interceptor: Interceptor, preload: string): void {
  const { Worker } = threads
  // Hooking `super()` also catches the thread that `module.register` starts.
  const guardedBase = new Proxy(Object.getPrototypeOf(Worker), {
    construct(base, args, newTarget): object {
      if (interceptor.isExempt || interceptor.phase === 'set-up')
        return Reflect.construct(base, args, newTarget)
      throw interceptor.block('starting a worker thread')
    },
  })
  Object.setPrototypeOf(Worker, guardedBase)
  threads.Worker = new Proxy(Worker, {
    construct(target, [script, options = {}], newTarget): object {
      const actual = interceptor.isExempt ? options : preloading(options, preload)
      return Reflect.construct(target, [script, actual], newTarget)
    },
  })
}

function preloading(options: WorkerOptions, preload: string): WorkerOptions {
  const { env } = options
  if (env && typeof env === 'object') {
    return { ...options, env: { ...env, NODE_OPTIONS: withPreload(env.NODE_OPTIONS, preload) } }
  }
  // Node refuses some flags in an environment that is passed, and accepts them in one that is inherited.
  process.env.NODE_OPTIONS = withPreload(process.env.NODE_OPTIONS, preload)
  return options
}
