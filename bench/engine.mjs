// Reduces the real bugs of bugs/, each with its `failure` pattern as the verdict.
// Usage: node bench/engine.mjs [--verbose] [--max-runs=N] [part of an id ...]
import { existsSync, mkdirSync, readdirSync, readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { parseArgs } from 'node:util'
import { buildSync } from 'esbuild'

const root = join(import.meta.dirname, '..')
const bugs = join(import.meta.dirname, 'bugs')
const { values: flags, positionals: wanted } = parseArgs({
  allowPositionals: true,
  options: { verbose: { type: 'boolean' }, 'max-runs': { type: 'string', default: '10000' } },
})

/** The engine is not a public export, so it is bundled from its source. */
function loadEngine() {
  const cache = join(root, 'node_modules', '.cache')
  const outfile = join(cache, 'boildown-engine.cjs')
  mkdirSync(cache, { recursive: true })
  buildSync({
    entryPoints: [join(root, 'packages/api/src/session.ts')],
    outfile,
    bundle: true,
    packages: 'external',
    platform: 'node',
    define: { 'import.meta.filename': '__filename' },
  })
  return createRequire(import.meta.url)(outfile)
}

async function* loadCases() {
  for (const folder of ['code', 'data']) {
    const modules = join(bugs, folder, 'node_modules')
    if (!existsSync(modules)) throw new Error(`Run \`npm ci\` in bench/bugs/${folder} first.`)
    for (const name of readdirSync(join(bugs, folder, 'cases'))) {
      if (wanted.length > 0 && !wanted.some((part) => name.includes(part))) continue
      const { default: bug } = await import(pathToFileURL(join(bugs, folder, 'cases', name)))
      const text = readFileSync(join(modules, bug.input), 'utf8')
      yield { bug, value: bug.format === 'value' ? JSON.parse(text) : text }
    }
  }
}

function verdictOf(bug, value) {
  try {
    bug.check(value)
    return 'passes'
  } catch (error) {
    return bug.failure.test(error.message) ? 'fails' : 'unresolved'
  }
}

function measure(bug, value) {
  const start = performance.now()
  const session = startSession([{ name: 'input', value, file: bug.input }], { seed: 1, generalize: true })
  const runs = { reduce: 0, confirm: 0, generalize: 0 }
  let testTime = 0
  let step = session.search.next()
  while (!step.done) {
    const { purpose, values } = step.value
    const isOverLimit = purpose !== 'confirm' && runs.reduce + runs.generalize >= Number(flags['max-runs'])
    if (isOverLimit) {
      step = session.search.next('stop')
      continue
    }
    const [candidate] = values()
    const before = performance.now()
    const verdict = verdictOf(bug, candidate)
    testTime += performance.now() - before
    runs[purpose]++
    step = session.search.next(verdict)
  }
  const time = performance.now() - start
  return { outcome: step.value, runs, time, engineTime: time - testTime, statistics: session.statistics() }
}

const sizeOf = (value) =>
  (typeof value === 'string' ? value : JSON.stringify(value)).replace(/\s/g, '').length
const geometricMean = (numbers) => Math.exp(numbers.reduce((sum, n) => sum + Math.log(n), 0) / numbers.length)
const printRow = (name, ...cells) =>
  console.log(name.padEnd(30) + cells.map((cell) => `${cell}`.padStart(10)).join(''))
const excerpt = (text) => JSON.stringify(text).slice(0, 200)

const { startSession } = loadEngine()
const reference = JSON.parse(readFileSync(join(bugs, 'reference.json'), 'utf8')).cases
const rows = []
const passes = {}

printRow('bug', 'size', 'smallest', 'runs', '+pattern', 'ms', 'engine ms')
for await (const { bug, value } of loadCases()) {
  const { outcome, runs, time, engineTime, statistics } = measure(bug, value)
  const [input] = outcome.inputs
  const size = sizeOf(input.value())
  const smallest = reference[bug.id].smallestSize
  rows.push({ size, smallest, runs: runs.reduce })
  printRow(bug.id, size, smallest, runs.reduce, runs.generalize, Math.round(time), Math.round(engineTime))
  if (flags.verbose) {
    const { pattern } = outcome
    console.log(`    ${excerpt(input.shown)}  ${input.keptFrom.join(', ').slice(0, 80)}`)
    if (pattern)
      console.log(`    ${excerpt(pattern.shown[0])}  ${pattern.samples.failed} of ${pattern.samples.run}`)
  }
  for (const [name, tally] of Object.entries(statistics)) {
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
