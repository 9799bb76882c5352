// Finds the pattern of each real bug of ../bugs, and tests it as a producer and as a recogniser.
// Usage: node bench/patterns/bugs.mjs [--verbose] [--seed=N] [--samples=N] [part of an id ...]
import { parseArgs } from 'node:util'
import { loadCases, measure, median, printRow, verdictOf } from '../real-bugs.mjs'

const SAMPLES = 100
const HOLE = /<(?:\$|[a-z])(?:"(?:[^"\\]|\\.)*"| [<>] |[^<>"])*>|…/g

const { values: flags, positionals: wanted } = parseArgs({
  allowPositionals: true,
  options: {
    verbose: { type: 'boolean' },
    seed: { type: 'string', default: '1' },
    samples: { type: 'string' },
  },
})

const count = (items, test) => items.filter(test).length
const sum = (rows, field) => rows.reduce((total, row) => total + (row[field] ?? 0), 0)
const percent = (part, whole) => `${((100 * part) / whole).toFixed(2)}%`
const visibleLength = (text) => text.replace(/\s/g, '').length
const oneLine = (text = 'none') => text.replaceAll('\n', '⏎').slice(0, 200)

/** The share of the minimal input's visible characters that the pattern no longer spells out. */
function abstractedShare(minimal, pattern) {
  const concrete = pattern.replace(HOLE, (hole) => (minimal.includes(hole) ? hole : ''))
  return Math.max(0, 1 - visibleLength(concrete) / visibleLength(minimal))
}

function assess(bug, value, { pattern, inputs }, candidates) {
  const verdicts = pattern.sample(SAMPLES).map(([sample]) => verdictOf(bug, sample))
  const judged = candidates.map(({ trial, verdict }) => ({
    verdict,
    isFound: !!pattern.find(trial.values()),
  }))
  const failing = judged.filter(({ verdict }) => verdict === 'fails')
  const passing = judged.filter(({ verdict }) => verdict === 'passes')
  const occurrence = pattern.find([value])
  return {
    share: abstractedShare(inputs[0].shown, pattern.shown[0]),
    valid: count(verdicts, (verdict) => verdict !== 'unresolved'),
    failed: count(verdicts, (verdict) => verdict === 'fails'),
    inOriginal: Number(occurrence !== undefined),
    partFails: Number(occurrence !== undefined && verdictOf(bug, occurrence.values()[0]) === 'fails'),
    failing: failing.length,
    found: count(failing, ({ isFound }) => isFound),
    passing: passing.length,
    refused: count(passing, ({ isFound }) => !isFound),
  }
}

const rows = []
printRow('bug', 'runs', 'in holes', 'valid', 'fail', 'original', 'failing', 'passing')
for await (const { bug, value } of loadCases(wanted)) {
  // The candidates of the reduction: the generaliser's own would flatter the recogniser.
  const candidates = []
  const onRun = (trial, verdict) => trial.purpose === 'reduce' && candidates.push({ trial, verdict })
  const { outcome, runs } = measure(bug, value, {
    generalize: true,
    seed: Number(flags.seed),
    tuning: { samples: flags.samples && Number(flags.samples) },
    onRun,
  })
  const { pattern, passes, inputs } = outcome
  const row = { runs: runs.generalize, ...(pattern && assess(bug, value, outcome, candidates)) }
  rows.push(row)
  if (!pattern) printRow(bug.id, row.runs)
  else {
    const { share, valid, failed, inOriginal, found, failing, refused, passing } = row
    const matches = [inOriginal ? 'yes' : 'no', `${found}/${failing}`, `${refused}/${passing}`]
    printRow(bug.id, row.runs, `${Math.round(100 * share)}%`, valid, failed, ...matches)
  }
  if (!flags.verbose) continue
  const more = pattern?.allowsMore ? ' (among others)' : ''
  console.log(
    `    minimal  ${oneLine(inputs[0].shown)}\n    pattern  ${oneLine(pattern && [pattern.shown, ...pattern.clauses].join(' '))}${more}`,
  )
  console.log(`    passes   ${oneLine(passes?.[0])}`)
}

const patterns = count(rows, (row) => 'share' in row)
const runs = rows.map((row) => row.runs).sort((a, b) => a - b)
const ratio = (part, whole) =>
  `${sum(rows, part)} of ${sum(rows, whole)} (${percent(sum(rows, part), sum(rows, whole))})`
console.log(`
${patterns} of ${rows.length} have a pattern, ${count(rows, ({ share }) => share > 0)} with a hole. Runs: median ${median(runs)}, most ${runs.at(-1)}.
Samples: ${percent(sum(rows, 'valid'), SAMPLES * patterns)} valid, and ${ratio('failed', 'valid')} of those fail the same way.
Matches ${sum(rows, 'inOriginal')} originals, and the part that it finds fails in ${sum(rows, 'partFails')}.
Right on ${ratio('found', 'failing')} failing and ${ratio('refused', 'passing')} passing candidates.`)
