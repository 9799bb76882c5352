// Compares the published algorithms, and the papers' settings, on the real bugs of bugs/.
// Usage: node bench/algorithms.mjs [--max-runs=N] [--max-characters=N] [part of an id ...]
import { createHash } from 'node:crypto'
import { readdirSync, statSync } from 'node:fs'
import { extname, join } from 'node:path'
import { parseArgs } from 'node:util'
import { geometricMean, loadCases, measure, median, printRow, reference, sizeOf } from './real-bugs.mjs'

const { values: flags, positionals: wanted } = parseArgs({
  allowPositionals: true,
  options: {
    'max-runs': { type: 'string', default: '2000' },
    // Of all the candidates of one search. It bounds the time, and unlike a clock it repeats.
    'max-characters': { type: 'string', default: '20000000' },
  },
})

const ALGORITHMS = ['ddmin', 'hdd', 'hdd+', 'hdd*', 'gtr', 'gtr*', 'perses']
const BARE = { squeeze: false, hideTokens: false, cache: false }
const CORPUS_FILES = 50
const LARGEST_EXAMPLE = 20_000

const installed = ['code', 'data'].flatMap((folder) => {
  const modules = join(import.meta.dirname, 'bugs', folder, 'node_modules')
  return readdirSync(modules, { recursive: true }).map((name) => join(modules, name))
})

/** Other files with the input's extension, evenly spread over the bugs' own packages. */
function corpusFor({ input }) {
  const alike = installed.filter((path) => extname(path) === extname(input) && !path.endsWith(input)).sort()
  const stride = Math.ceil(alike.length / CORPUS_FILES)
  return alike
    .filter((_, index) => index % stride === 0)
    .filter((path) => statSync(path).isFile() && statSync(path).size <= LARGEST_EXAMPLE)
}

function setupsFor(bug) {
  const only = (name) => [name, { algorithm: 'hdd*', tuning: { ...BARE, [name]: true } }]
  return [
    ...ALGORITHMS.map((algorithm) => [algorithm, { algorithm }]),
    ['bare', { algorithm: 'hdd*', tuning: BARE }],
    ...Object.keys(BARE).map(only),
    ['corpus', { algorithm: 'gtr', tuning: { corpus: corpusFor(bug) } }],
  ]
}

const textOf = (value) => (typeof value === 'string' ? value : JSON.stringify(value))

/** The searches share many candidates. Each still counts as a run. */
function withMemory(bug) {
  const errors = new Map()
  function check(value) {
    const key = createHash('sha1').update(textOf(value), 'utf16le').digest('base64')
    if (!errors.has(key)) {
      try {
        bug.check(value)
        errors.set(key, undefined)
      } catch ({ message }) {
        errors.set(key, { message })
      }
    }
    if (errors.get(key)) throw errors.get(key)
  }
  return { ...bug, check }
}

function search(bug, value, options) {
  let characters = 0
  const counting = (candidate) => {
    characters += textOf(candidate).length
    bug.check(candidate)
  }
  const { session, outcome, runs } = measure({ ...bug, check: counting }, value, {
    ...options,
    maxRuns: Number(flags['max-runs']),
    isSpent: () => characters >= Number(flags['max-characters']),
  })
  const size = sizeOf(outcome.inputs[0].value())
  return {
    size,
    ratio: size / reference[bug.id].smallestSize,
    cut: 1 - size / sizeOf(value),
    runs: runs.reduce,
    candidates: runs.reduce + session.malformed(),
    isFinished: outcome.complete,
  }
}

const percent = (share) => `${Math.round(100 * share)}%`

/** The shares of `base` that `setup` comes to, over the bugs on which both finished. */
function printEffect(name, setup, base, key = 'runs') {
  const pairs = rows.filter((row) => row[setup].isFinished && row[base].isFinished)
  const shares = (of) => pairs.map((row) => row[setup][of] / row[base][of])
  const cost = shares(key)
  const figures = [geometricMean(cost), Math.min(...cost), Math.max(...cost), geometricMean(shares('size'))]
  printRow(name, pairs.length, ...figures.map(percent))
}

const rows = []
console.log('Size/runs of each search. A + marks one that a cap stopped.')
for await (const { bug, value } of loadCases(wanted)) {
  const remembering = withMemory(bug)
  const results = setupsFor(bug).map(([name, options]) => [name, search(remembering, value, options)])
  const widen = (cell) => cell.padStart(14)
  if (rows.length === 0) printRow('bug', ...results.map(([name]) => widen(name)))
  printRow(
    bug.id,
    ...results.map(([, each]) => widen(`${each.size}/${each.runs}${each.isFinished ? '' : '+'}`)),
  )
  rows.push(Object.fromEntries(results))
}

console.log('\nOver all bugs: geometric means of size / smallest known and of runs, then medians.')
printRow('algorithm', 'finished', 'size', 'runs', 'size', 'runs', 'cut')
for (const algorithm of ALGORITHMS) {
  const all = (key) => rows.map((row) => row[algorithm][key])
  const averages = [geometricMean, median].flatMap((average) => [
    average(all('ratio')).toFixed(2),
    Math.round(average(all('runs'))),
  ])
  printRow(
    algorithm,
    all('isFinished').filter(Boolean).length,
    ...averages,
    `${(100 * median(all('cut'))).toFixed(2)}%`,
  )
}

console.log('\nRuns as a share of those without, over the bugs on which both searches finished.')
printRow('effect', 'bugs', 'mean', 'least', 'most', 'size')
for (const name of Object.keys(BARE)) printEffect(`hdd* with ${name}`, name, 'bare')
printEffect('hdd* with all three', 'hdd*', 'bare')
printEffect('gtr with corpus', 'corpus', 'gtr')
printEffect('  with refused candidates', 'corpus', 'gtr', 'candidates')
printEffect('hdd against ddmin', 'hdd', 'ddmin')
printEffect('gtr against hdd', 'gtr', 'hdd')
