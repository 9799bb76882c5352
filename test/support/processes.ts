import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'

/** Notes the processes of the runs that are given `env`. */
export function watchProcesses(project) {
  const log = join(project.temp, 'processes.log')
  const started = () =>
    existsSync(log)
      ? readFileSync(log, 'utf8')
          .trim()
          .split('\n')
          .map((line) => JSON.parse(line))
      : []
  const replicas = () => started().filter(({ isReplica }) => isReplica)
  return {
    env: {
      PROBE_LOG: log,
      NODE_OPTIONS: `--require ${JSON.stringify(join(import.meta.dirname, 'probe.cjs'))}`,
    },
    replicas,
    livingReplicas: () => replicas().filter(({ pid }) => isAlive(pid)),
  }
}

function isAlive(pid) {
  try {
    process.kill(pid, 0)
    // An orphan that has died stays in the table until something reaps it, which in a container may be never.
    return process.platform !== 'linux' || !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, 'utf8'))
  } catch {
    return false
  }
}

/** For `expect.poll`. The time-out is a backstop. */
export const patiently = { timeout: 120_000, interval: 50 }
