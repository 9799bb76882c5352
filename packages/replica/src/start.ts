import { resolve } from 'node:path'
import { Worker } from 'node:worker_threads'
import { type Guard, installedGuard } from '@boildown/guard'
import { Channel, type Launch, readLaunch, replicaFiles, type Task, type TaskEnd } from '@boildown/protocol'
import { openDebugLog } from '@boildown/report'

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

/** The user's runner, started inside a replica. */
export interface StartedRunner {
  /** Runs the task's file, and gives the error that kept its tests from running, if any. */
  run(task: Task): Promise<string | undefined>
  close?(): Promise<void>
}

/** A replica's main process: it starts the runner, and gives it tasks until the supervisor hangs up. */
export function runReplica<Runner>(
  start: (launch: Launch<Runner>, guard: Guard | undefined) => Promise<StartedRunner>,
): void {
  const launch = readLaunch<Runner>()
  const guard = requireGuard(launch)
  const workerData = { parent: process.ppid, journal: replicaFiles(launch.folder).journal }
  unguarded(guard, () => new Worker(WATCH_PARENT, { eval: true, workerData, execArgv: [], env: {} }).unref())

  async function serve(): Promise<void> {
    const channel = await connect(launch, guard)
    const runner = await start(launch, guard)
    for await (const task of channel.untilClosed<Task>()) {
      guard?.enter('set-up')
      channel.send({ error: await runner.run(task) } satisfies TaskEnd)
    }
    await runner.close?.()
  }
  // The supervisor reads the printed error.
  serve()
    .catch((error) => console.error(error))
    .finally(() => process.exit())
}

/** This thread's guard, unless the user has turned it off. */
export function requireGuard({ options }: Launch): Guard | undefined {
  const guard = installedGuard()
  if (!guard && options.sideEffects === 'block') throw new Error('the guard was not loaded into this worker')
  return guard
}

/** Opens the connection to the supervisor, and the debug log. */
export function connect(
  { socket, root, options, sources }: Launch,
  guard: Guard | undefined,
): Promise<Channel> {
  const role = sources ? 'baseline' : 'replica'
  unguarded(guard, () => openDebugLog(resolve(root, options.outputDir), role))
  return unguarded(guard, () => Channel.open(socket))
}

const unguarded = <T>(guard: Guard | undefined, work: () => T): T => (guard ? guard.exempt(work) : work())
