// Preloaded into every process of a run, to note which ones start.
const { appendFileSync } = require('node:fs')

const isReplica = process.env.BOILDOWN_REPLICA !== undefined
appendFileSync(process.env.PROBE_LOG, `${JSON.stringify({ pid: process.pid, isReplica })}\n`)
