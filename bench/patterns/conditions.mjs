// Finds the pattern of each everyday condition, and scores it as a classifier of 400 fresh inputs.
// Usage: node bench/patterns/conditions.mjs [--held-out] [--verbose] [--seed=N] [part of an id ...]
import { parseArgs } from 'node:util'
import { measure, median, printRow, verdictOf } from '../real-bugs.mjs'
import { dataFrom } from './data.mjs'

const FRESH = 400
const SAMPLES = 100
/** The original is the largest of so many inputs that fail. */
const ORIGINALS = 5

const { values: flags, positionals: wanted } = parseArgs({
  allowPositionals: true,
  options: {
    'held-out': { type: 'boolean' },
    verbose: { type: 'boolean' },
    seed: { type: 'string', default: '1' },
  },
})
const { default: conditions } = await import(flags['held-out'] ? './held-out.mjs' : './tuned.mjs')

const count = (items, test) => items.filter(test).length
const percent = (part, whole) => (whole === 0 ? '-' : `${((100 * part) / whole).toFixed(1)}%`)
const oneLine = (text) => text.replace(/\n */g, '⏎').slice(0, 240)

function score({ id, input, fails }) {
  const data = dataFrom(`${id} ${flags.seed}`)
  const [original] = Array.from({ length: ORIGINALS }, () => input(data, true, true)).sort(
    (a, b) => JSON.stringify(b).length - JSON.stringify(a).length,
  )
  const bug = {
    failure: /^the bug$/,
    check(value) {
      if (fails(value)) throw new Error('the bug')
    },
  }
  const { outcome, runs } = measure(bug, original, { generalize: true, seed: Number(flags.seed) })
  const { pattern } = outcome
  // With no pattern, nothing matches.
  const matches = (value) => pattern?.find([value]) !== undefined
  const fresh = Array.from({ length: FRESH }, (_, index) => input(data, index % 2 === 0))
  const matched = fresh.filter(matches)
  const samples = pattern?.sample(SAMPLES).map(([sample]) => verdictOf(bug, sample)) ?? []
  return {
    outcome,
    runs: runs.generalize,
    failing: count(fresh, fails),
    matched: matched.length,
    right: count(matched, fails),
    inOriginal: Number(matches(original)),
    samples: samples.length,
    samplesFail: count(samples, (verdict) => verdict === 'fails'),
  }
}

const rows = []
printRow('condition', 'runs', 'precision', 'recall', 'original', 'samples')
for (const condition of conditions) {
  if (wanted.length > 0 && !wanted.some((part) => condition.id.includes(part))) continue
  const row = score(condition)
  rows.push(row)
  const { runs, right, matched, failing, inOriginal, samplesFail, outcome } = row
  const rates = [percent(right, matched), percent(right, failing)]
  printRow(condition.id, runs, ...rates, inOriginal ? 'yes' : 'no', samplesFail)
  if (!flags.verbose) continue
  const { pattern, inputs } = outcome
  console.log(`    wanted   ${condition.wanted}\n    minimal  ${oneLine(inputs[0].shown)}`)
  if (pattern) console.log(`    pattern  ${oneLine([pattern.shown, ...(pattern.clauses ?? [])].join(' '))}`)
}

const sum = (field) => rows.reduce((total, row) => total + row[field], 0)
const isExact = ({ right, matched, failing }) => right === matched && right === failing
console.log(`
${rows.length} conditions: precision ${percent(sum('right'), sum('matched'))}, recall ${percent(sum('right'), sum('failing'))}.
${count(rows, isExact)} are right on all ${FRESH} inputs, ${count(rows, (row) => row.right < row.matched)} match a sound one, and ${count(rows, (row) => row.samples === 0)} have no pattern.
${sum('inOriginal')} match their original. ${percent(sum('samplesFail'), sum('samples'))} of samples fail. Runs: median ${median(rows.map((row) => row.runs))}.`)
