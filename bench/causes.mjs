// What a known cause saves. For each real bug of bugs/, a second failing input is reduced alone, and after the first.
// Usage: node bench/causes.mjs [part of an id ...]
import { loadCases, measure, median, printRow } from './real-bugs.mjs'

const total = ({ runs }) => runs.reduce + runs.confirm + runs.generalize + runs.recheck
function timed(...args) {
  const before = process.cpuUsage()
  return { ...measure(...args), time: process.cpuUsage(before).user / 1000 }
}
const options = { generalize: true, rechecks: true }

printRow('', 'size', 'alone', 'after', 'same', 'CPU alone', 'CPU after')
const rows = []
for await (const { bug, value } of loadCases(process.argv.slice(2))) {
  // The largest candidate that fails is another input with the same cause.
  let second
  const onRun = (trial, verdict) => {
    if (verdict === 'fails') second ??= trial.values()[0]
  }
  const knownCauses = [measure(bug, value, { ...options, onRun }).outcome.knownCause() ?? []].flat()
  const [alone, after] = [timed(bug, second, options), timed(bug, second, { ...options, knownCauses })]
  const row = {
    size: alone.outcome.sizeBefore,
    alone: total(alone),
    after: total(after),
    isSame: after.outcome.knownCause()?.hash === knownCauses[0]?.hash,
    timeAlone: Math.round(alone.time),
    timeAfter: Math.round(after.time),
  }
  rows.push(row)
  printRow(bug.id, ...Object.values(row))
}
const middle = (field) => median(rows.map((row) => row[field]))
const same = rows.filter(({ isSame }) => isSame).length
printRow(
  'median',
  middle('size'),
  middle('alone'),
  middle('after'),
  `${same}/${rows.length}`,
  middle('timeAlone'),
  middle('timeAfter'),
)
