// Reduces the real bugs of bugs/, each with its `failure` pattern as the verdict, and compares with other reducers.
// Usage: npm run bench -- [--verbose] [--no-hints] [--peer=NAME ...] [part of an id ...]
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { parseArgs } from 'node:util'
import { chart } from './engine/chart.mjs'
import { PEERS, peersOf, recordPeer } from './engine/peers.mjs'
import {
  geometricMean,
  HELD_OUT,
  loadCases,
  measure,
  median,
  printRow,
  reference,
  sizeOf,
  TUNED,
} from './real-bugs.mjs'

const { values: flags, positionals: wanted } = parseArgs({
  allowPositionals: true,
  options: {
    verbose: { type: 'boolean' },
    'no-hints': { type: 'boolean' },
    // Measures C-Vise, ddmin, hdd* or perses again.
    peer: { type: 'string', multiple: true, default: [] },
  },
})

const DEFAULT_TIME_LIMIT = 5000
const SMALL_INPUT = 10_000

function reduceWithAuto(bug, value) {
  const gains = []
  let count = 0
  const before = process.cpuUsage()
  const { session, outcome, runs, time, engineTime } = measure(bug, value, {
    generalize: true,
    ...(flags['no-hints'] && { hint: undefined }),
    onRun(trial, verdict) {
      if (trial.purpose !== 'reduce' && trial.purpose !== 'control') return
      count++
      if (verdict === 'fails' && trial.purpose === 'reduce') gains.push({ count, trial })
    },
  })
  const { user, system } = process.cpuUsage(before)
  const [input] = outcome.inputs
  const size = sizeOf(input.value())
  const lastLarge = gains.findLastIndex(({ trial }) => sizeOf(trial.values()[0]) > 2 * size)
  return {
    bug,
    shown: input.shown,
    statistics: session.statistics(),
    smallest: reference[bug.id].smallestSize,
    isSmall: outcome.sizeBefore < SMALL_INPUT,
    auto: { size, runs: runs.reduce, finished: outcome.complete },
    ...peersOf(bug),
    runsToTwice: gains[lastLarge + 1]?.count ?? 0,
    allRuns: runs.reduce + runs.confirm + runs.generalize,
    time,
    cpuTime: (user + system) / 1000,
    engineTime,
  }
}

async function run(title, folders) {
  const rows = []
  for await (const { bug, value } of loadCases(wanted, folders)) {
    for (const name of flags.peer) await recordPeer(name, bug, value)
    if (rows.length === 0) {
      console.log(`\n${title}. Times include the pattern.`)
      printRow('bug', 'size', 'smallest', 'runs', 'to twice', '+pattern', 'ms', 'engine', 'CPU ms')
    }
    const row = reduceWithAuto(bug, value)
    const { auto, smallest, runsToTwice, allRuns, time, engineTime } = row
    const share = `${Math.round((100 * engineTime) / time)}%`
    printRow(
      bug.id,
      auto.size,
      smallest,
      auto.runs,
      runsToTwice,
      allRuns - auto.runs,
      Math.round(time),
      share,
      Math.round(row.cpuTime),
    )
    if (flags.verbose) console.log(`    ${JSON.stringify(row.shown).slice(0, 200)}`)
    rows.push(row)
  }
  if (rows.length > 0) for (const print of [printPeers, printMeans, printShrinkRay, printPasses]) print(rows)
  return rows
}

function printPeers(rows) {
  const cell = (result) =>
    result ? `${result.size}/${result.runs}${result.finished === false ? '+' : ''}` : ''
  const wide = (text) => text.padStart(14)
  console.log('\nSize/runs. A + marks a search that a limit stopped.')
  printRow('bug', ...['auto', ...PEERS].map(wide))
  for (const row of rows) printRow(row.bug.id, ...['auto', ...PEERS].map((name) => wide(cell(row[name]))))
}

function seriesOf(rows, name) {
  const points = rows.map((row) => ({ finished: true, ...row[name], ratio: row[name].size / row.smallest }))
  const mean = (key) => geometricMean(points.map((point) => point[key]))
  const middle = (key) => median(points.map((point) => point[key]))
  const both = (average) => ({ runs: average('runs'), ratio: average('ratio') })
  return { name, points, mean: both(mean), median: both(middle) }
}

const reachedBy = (rows, name) => rows.filter((row) => row[name])

function printMeans(rows) {
  const figures = (series) =>
    [series.median, series.mean].flatMap(({ ratio, runs }) => [ratio.toFixed(2), Math.round(runs)])
  const printBeside = (title, name, some) =>
    some.length > 0 &&
    printRow(title, some.length, ...figures(seriesOf(some, name)), ...figures(seriesOf(some, 'auto')))
  console.log("\nSize / smallest known and runs: medians, geometric means, then auto's on the same bugs.")
  printRow('reducer', 'bugs', ...Array(4).fill(['size', 'runs']).flat())
  for (const name of ['auto', ...PEERS]) {
    const all = reachedBy(rows, name)
    const finished = all.filter((row) => row[name].finished !== false)
    printBeside(name, name, all)
    if (finished.length < all.length) printBeside('  where it finished', name, finished)
  }
  const share = (holds) => `${rows.filter(holds).length} of ${rows.length}`
  const perRun = rows.filter(({ isSmall }) => isSmall).map(({ engineTime, allRuns }) => engineTime / allRuns)
  console.log(
    `\nWithin twice the smallest known + 10: ${share(({ auto, smallest }) => auto.size <= 2 * smallest + 10)}`,
  )
  console.log(`In 5 s of CPU time: ${share(({ cpuTime }) => cpuTime <= DEFAULT_TIME_LIMIT)}`)
  console.log(`Reduced and generalised in 5 s: ${share(({ time }) => time <= DEFAULT_TIME_LIMIT)}`)
  console.log(
    `Runs until within twice the final size: ${Math.round(geometricMean(rows.map((row) => row.runsToTwice || 1)))}`,
  )
  console.log(`Runs for the pattern, median: ${median(rows.map(({ allRuns, auto }) => allRuns - auto.runs))}`)
  if (perRun.length > 0) console.log(`Engine's ms a run, under 10 KB: ${geometricMean(perRun).toFixed(2)}`)
}

/** Its runs go on to exhaustion, so those to its best result are the ones to compare. */
function printShrinkRay(rows) {
  const finished = rows.filter((row) => row['Shrink Ray']?.finished)
  if (finished.length === 0) return
  const meanOf = (runsOf) => Math.round(geometricMean(finished.map(runsOf)))
  const count = (sign) =>
    finished.filter((row) => Math.sign(row['Shrink Ray'].size - row.auto.size) === sign).length
  console.log(
    `\nWhere Shrink Ray finished, auto is smaller on ${count(1)}, as small on ${count(0)}, larger on ${count(-1)}.`,
  )
  console.log(
    `Runs to its best result: ${meanOf((row) => row['Shrink Ray'].runsToBest)}. All of auto's: ${meanOf((row) => row.auto.runs)}, and with the pattern ${meanOf((row) => row.allRuns)}.`,
  )
}

function printPasses(rows) {
  const totals = new Map()
  for (const [name, { runs, accepted, gain }] of rows.flatMap(({ statistics }) =>
    Object.entries(statistics),
  )) {
    const before = totals.get(name) ?? [0, 0, 0]
    totals.set(name, [before[0] + runs, before[1] + accepted, before[2] + gain])
  }
  console.log()
  printRow('pass', 'runs', 'accepted', 'gain')
  for (const [name, figures] of totals) printRow(name, ...figures)
}

const tuned = await run('The bugs that the engine was tuned on', TUNED)
await run('The bugs that were held out', HELD_OUT)
if (wanted.length === 0 && !flags['no-hints']) {
  const series = ['auto', ...PEERS].flatMap((name) => {
    const some = reachedBy(tuned, name)
    return some.length > 0 ? seriesOf(some, name) : []
  })
  writeFileSync(join(import.meta.dirname, '..', 'docs', 'size-against-runs.svg'), chart(series))
}
