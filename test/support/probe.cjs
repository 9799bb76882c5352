// Preloaded into every process of a run, to note which ones start.
const { appendFileSync } = require('node:fs')

const isReplica = process.env.BOILDOWN_REPLICA !== undefined
const note = () =>
  appendFileSync(process.env.PROBE_LOG, `${JSON.stringify({ pid: process.pid, isReplica })}\n`)
const guard = globalThis[Symbol.for('boildown.guard')]
if (guard) guard.exempt(note)
else note()
