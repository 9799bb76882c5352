import { Worker } from 'node:worker_threads'
import { type Guard, installedGuard } from '@boildown/guard'
import { type Job, readJob, replicaFiles } from '@boildown/protocol'

/**
 * Ends the replica, with the workers in its process group, once the user's run has gone. It is a thread
 * of its own, because the main one may be stuck in a candidate's endless loop.
 */
const WATCH_PARENT = `
  const { workerData: { parent, journal } } = require('node:worker_threads')
  setInterval(() => {
    try {
      require('node:fs').utimes(journal, new Date(), new Date(), () => {})
      if (process.ppid === parent && process.kill(parent, 0)) return
    } catch {}
    process.kill(process.platform === 'win32' ? process.pid : -process.pid, 'SIGKILL')
  }, 200)
`

/** Runs a replica's main process. What it prints is the supervisor's evidence if the tests are never reached. */
export function runReplica<Runner>(
  main: (job: Job<Runner>, guard: Guard | undefined) => Promise<void>,
): void {
  const job = readJob<Runner>()
  const guard = requireGuard(job)
  const workerData = { parent: process.ppid, journal: replicaFiles(job.folder).journal }
  const watch = (): void =>
    new Worker(WATCH_PARENT, { eval: true, workerData, execArgv: [], env: {} }).unref()
  if (guard) guard.exempt(watch)
  else watch()
  main(job, guard)
    .catch((error) => console.error(error))
    .finally(() => process.exit())
}

/** This thread's guard, unless the user has turned it off. */
export function requireGuard({ options }: Job): Guard | undefined {
  const guard = installedGuard()
  if (!guard && options.sideEffects === 'block') throw new Error('the guard was not loaded into this worker')
  return guard
}
