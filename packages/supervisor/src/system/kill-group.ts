import { type ChildProcess, spawnSync } from 'node:child_process'
import { attempt } from '@boildown/protocol'

/** Ends a child and what it has started. Except on Windows, it must lead a process group. */
export function killGroup(child: ChildProcess): void {
  const { pid, exitCode, signalCode } = child
  if (pid === undefined) return
  // The group may have ended by itself.
  if (process.platform !== 'win32') return void attempt(() => process.kill(-pid, 'SIGKILL'))
  // Windows soon gives an ended process's id to another. The children of a Node process end with it there.
  if (exitCode !== null || signalCode !== null) return
  spawnSync('taskkill', ['/pid', String(pid), '/t', '/f'], { stdio: 'ignore', windowsHide: true })
  // taskkill needs a service that may be turned off.
  child.kill()
}
