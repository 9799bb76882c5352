import { type ChildProcess, spawnSync } from 'node:child_process'
import { readdirSync, readFileSync } from 'node:fs'
import { killGroup } from '@boildown/supervisor'

interface Process {
  pid: number
  parent: number
  session?: number
}

/**
 * Ends the leader of a session, and all that it started. Its process group is not enough: `timeout`
 * and shells with job control move to another.
 */
export function killTree(child: ChildProcess): void {
  const leader = child.pid
  if (process.platform === 'win32' || leader === undefined) {
    killGroup(child)
    return
  }
  send(-leader, 'SIGSTOP')
  const processes = process.platform === 'linux' ? fromProc(() => true) : fromPs()
  killFamily(leader, processes)
}

/** Ends what a leader that has exited left running. It is called after every run, so it looks less far. */
export function killLeftovers(leader: number): void {
  if (process.platform === 'win32') return
  killFamily(leader, process.platform === 'linux' ? fromProc((pid) => pid > leader) : [])
}

function killFamily(leader: number, processes: Process[]): void {
  const family = new Set([
    leader,
    ...processes.filter(({ session }) => session === leader).map(({ pid }) => pid),
  ])
  for (const member of family) for (const { pid, parent } of processes) if (parent === member) family.add(pid)
  // Each one's group too, for a child that was born since the list was read.
  for (const pid of family) send(-pid, 'SIGKILL')
  for (const pid of family) if (pid !== leader) send(pid, 'SIGKILL')
}

function send(target: number, signal: NodeJS.Signals): void {
  try {
    process.kill(target, signal)
  } catch {
    // It has ended already.
  }
}

function fromProc(isWanted: (pid: number) => boolean): Process[] {
  const pids = readdirSync('/proc').map(Number)
  return pids
    .filter((pid) => pid > 0 && isWanted(pid))
    .flatMap((pid) => {
      try {
        const stat = readFileSync(`/proc/${pid}/stat`, 'latin1')
        const [, parent = 0, , session] = stat
          .slice(stat.lastIndexOf(')') + 2)
          .split(' ', 4)
          .map(Number)
        return [{ pid, parent, session }]
      } catch {
        return []
      }
    })
}

function fromPs(): Process[] {
  const { stdout } = spawnSync('ps', ['-A', '-o', 'pid=', '-o', 'ppid='], { encoding: 'utf8' })
  return [...(stdout ?? '').matchAll(/(\d+) +(\d+)/g)].map(([, pid, parent]) => ({
    pid: Number(pid),
    parent: Number(parent),
  }))
}
