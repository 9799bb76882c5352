// Reduces the real bugs of bugs/, each with its `failure` pattern as the verdict.
// Usage: node bench/engine.mjs [--verbose] [--max-runs=N] [part of an id ...]
import { parseArgs } from 'node:util'
import { geometricMean, loadCases, measure, printRow, reference, sizeOf } from './real-bugs.mjs'

const { values: flags, positionals: wanted } = parseArgs({
  allowPositionals: true,
  options: { verbose: { type: 'boolean' }, 'max-runs': { type: 'string', default: '10000' } },
})

const excerpt = (text) => JSON.stringify(text).slice(0, 200)

const rows = []
const passes = {}

printRow('bug', 'size', 'smallest', 'runs', 'ms', 'engine ms')
for await (const { bug, value } of loadCases(wanted)) {
  const { session, outcome, runs, time, engineTime } = measure(bug, value, {
    maxRuns: Number(flags['max-runs']),
  })
  const [input] = outcome.inputs
  const size = sizeOf(input.value())
  const smallest = reference[bug.id].smallestSize
  rows.push({ size, smallest, runs: runs.reduce })
  printRow(bug.id, size, smallest, runs.reduce, Math.round(time), Math.round(engineTime))
  if (flags.verbose) console.log(`    ${excerpt(input.shown)}  ${input.keptFrom.join(', ').slice(0, 80)}`)
  for (const [name, tally] of Object.entries(session.statistics())) {
    passes[name] ??= { runs: 0, accepted: 0, gain: 0 }
    for (const key of Object.keys(tally)) passes[name][key] += tally[key]
  }
}

const near = rows.filter(({ size, smallest }) => size <= 5 * smallest + 20).length
const ratio = geometricMean(rows.map(({ size, smallest }) => size / smallest)).toFixed(2)
const meanRuns = Math.round(geometricMean(rows.map(({ runs }) => runs)))
console.log(
  `\n${near} of ${rows.length} within 5 x smallest + 20. Geometric means: ${ratio} x smallest, ${meanRuns} runs.\n`,
)
printRow('pass', 'runs', 'accepted', 'gain')
for (const [name, { runs, accepted, gain }] of Object.entries(passes)) printRow(name, runs, accepted, gain)
