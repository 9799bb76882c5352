import { resolve } from 'node:path'
import { Worker } from 'node:worker_threads'
import { type Guard, installedGuard, unguarded } from '@boildown/guard'
import {
  type Assignment,
  Channel,
  type Launch,
  type Memory,
  type Parking,
  readLaunch,
  replicaFiles,
  type TaskEnd,
} from '@boildown/protocol'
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
  /** Runs a file, and gives the error that kept its tests from running, if any. */
  run(testFile: string): Promise<string | undefined>
  /** Called before the agent goes on. In a spare replica, that is after `run`. */
  accept(task: Assignment): void
  /** Loads what a task will need, in a spare replica. */
  warmUp(testFile: string): Promise<void> | void
  close?(): Promise<void>
}

/** A replica's main process: it starts the runner, and gives it tasks until the supervisor hangs up. */
export function runReplica<Runner>(
  start: (launch: Launch<Runner>, guard: Guard | undefined) => Promise<StartedRunner>,
): void {
  const launch = readLaunch<Runner>()
  const guard = requireGuard(launch)
  const workerData = { parent: process.ppid, journal: replicaFiles(launch.folder).journal }
  unguarded(() => new Worker(WATCH_PARENT, { eval: true, workerData, execArgv: [], env: {} }).unref())

  async function serve(): Promise<void> {
    const channel = await connect(launch)
    const runner = await start(launch, guard)
    function accept(task: Assignment): void {
      runner.accept(task)
      channel.send(memory())
    }
    async function park({ parkAt }: Parking): Promise<string | undefined> {
      await runner.warmUp(parkAt)
      const ended = runner.run(parkAt)
      channel.send(memory())
      accept(await channel.receive<Assignment>())
      return ended
    }
    for await (const message of channel.untilClosed<Assignment | Parking>()) {
      guard?.enter('set-up')
      if (!('parkAt' in message)) accept(message)
      const error = await ('parkAt' in message ? park(message) : runner.run(message.testFile))
      channel.send({ error, mayStay: guard?.claims.ports === 0 } satisfies TaskEnd)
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
export function connect({ socket, root, options, isBaseline }: Launch): Promise<Channel> {
  const role = isBaseline ? 'baseline' : 'replica'
  unguarded(() => openDebugLog(resolve(root, options.outputDir), role))
  return unguarded(() => Channel.open(socket))
}

export const memory = (): Memory => ({ pid: process.pid, bytes: process.memoryUsage.rss() })
