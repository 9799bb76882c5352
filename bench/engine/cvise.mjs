// Runs C-Vise on a bug. Its test asks this process for the verdict, since starting Node for each takes too long.
import { execFileSync, spawn, spawnSync } from 'node:child_process'
import { once } from 'node:events'
import { existsSync, mkdtempSync, openSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs'
import { Socket } from 'node:net'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { createInterface } from 'node:readline'
import { sizeOf, verdictOf } from '../real-bugs.mjs'

const TEST = `#!/bin/sh
pwd > "$REQUESTS"
until [ -e verdict ]; do sleep 0.005; done
read -r verdict < verdict
rm verdict
[ "$verdict" = fails ]
`

export const hasCvise = () => spawnSync('cvise', ['--version']).status === 0

/** A value is given to it as indented JSON. */
export async function cvise(bug, original, maxRuns) {
  const isText = typeof original === 'string'
  const folder = mkdtempSync(join(tmpdir(), 'boildown-cvise-'))
  const requests = join(folder, 'requests')
  execFileSync('mkfifo', [requests])
  writeFileSync(join(folder, 'test.sh'), TEST, { mode: 0o755 })
  writeFileSync(join(folder, 'input'), isText ? original : JSON.stringify(original, null, 1))
  const pipe = new Socket({ fd: openSync(requests, 'r+'), writable: false })
  const child = spawn('cvise', ['--not-c', '--n', '1', '--tidy', '--skip-key-off', './test.sh', 'input'], {
    cwd: folder,
    env: { ...process.env, REQUESTS: requests, TMPDIR: folder },
    stdio: 'ignore',
    detached: true,
  })

  const result = { size: sizeOf(original), runs: 0, finished: true }
  function judge(text) {
    const value = isText ? text : parsed(text)
    const verdict = value === undefined ? 'unresolved' : verdictOf(bug, value)
    if (verdict === 'fails') result.size = Math.min(result.size, sizeOf(value))
    return verdict
  }
  createInterface({ input: pipe }).on('line', (place) => {
    if (!result.finished || !existsSync(join(place, 'input'))) return
    writeFileSync(join(place, 'pending'), `${judge(readFileSync(join(place, 'input'), 'utf8'))}\n`)
    renameSync(join(place, 'pending'), join(place, 'verdict'))
    if (++result.runs < maxRuns) return
    result.finished = false
    process.kill(-child.pid, 'SIGKILL')
  })
  const [status] = await once(child, 'exit')
  pipe.destroy()
  rmSync(folder, { recursive: true, force: true, maxRetries: 3 })
  if (result.finished && status !== 0) throw new Error(`C-Vise ended with status ${status} on ${bug.id}.`)
  return result
}

function parsed(text) {
  try {
    return JSON.parse(text)
  } catch {
    return undefined
  }
}
