import { Worker } from 'node:worker_threads'

/** A thread of its own, because the main one may be stuck in a candidate's endless loop. */
const WATCH = `
  const { workerData: parent } = require('node:worker_threads')
  setInterval(() => {
    try {
      if (process.ppid === parent && process.kill(parent, 0)) return
    } catch {}
    process.kill(process.platform === 'win32' ? process.pid : -process.pid, 'SIGKILL')
  }, 200)
`

/** Ends the replica, with the workers in its process group, once the user's run has gone. */
export function dieWithParent(): void {
  new Worker(WATCH, { eval: true, workerData: process.ppid, execArgv: [], env: {} }).unref()
}
