// GReduce's comparison: its six strategies against reducing the generator's output directly. Needs a build.
// Usage: node bench/greduce.mjs [--failures=10] [--verbose] [part of a subject's name ...]
import { parseArgs } from 'node:util'
import { reduce, reduceGenerated } from '../dist/index.mjs'
import computations from './greduce/computations.mjs'
import graphs from './greduce/graphs.mjs'
import programs from './greduce/programs.mjs'

const { values: flags, positionals: wanted } = parseArgs({
  allowPositionals: true,
  options: { failures: { type: 'string', default: '10' }, verbose: { type: 'boolean' } },
})

const generated =
  (options) =>
  (subject, check, { seed }) =>
    reduceGenerated(subject.generate, check, { generalize: false, seed, ...options })
const direct =
  (options) =>
  (subject, check, { input }) =>
    reduce(input, check, { generalize: false, format: subject.format, ...options })

const methods = {
  ...Object.fromEntries(
    ['sequence', 'tree'].flatMap((trace) =>
      ['halt', 'bypass', 're-align'].map((alignment) => [
        `GReduce: ${trace}, ${alignment}`,
        // Any published algorithm leaves out the passes that the paper does not have.
        generated({ algorithm: 'hdd*', tuning: { trace, alignment } }),
      ]),
    ),
  ),
  'Generator, default': generated({}),
  'Output, `hdd*`': direct({ algorithm: 'hdd*' }),
  'Output, default': direct({}),
}

/** The first seeds that fail, each with its input. */
async function failuresOf(subject) {
  const failures = []
  for (let seed = 0; failures.length < Number(flags.failures); seed++) {
    const found = await reduceGenerated(subject.generate, subject.holds, { seed, maxRuns: 1 }).catch(
      (error) => {
        if (!error.message.includes('nothing to reduce')) throw error
      },
    )
    if (found) failures.push({ seed, input: found.minimal })
  }
  return failures
}

const sizeOf = (input) =>
  (typeof input === 'string' ? input : JSON.stringify(input)).replace(/\s/g, '').length
const mean = (numbers) => (numbers.reduce((a, b) => a + b, 0) / numbers.length).toFixed(0)

console.log('| Subject | Method | Size | Runs | Valid candidates |')
for (const [name, subject] of Object.entries({ graphs, computations, programs })) {
  if (wanted.length > 0 && !wanted.some((part) => name.includes(part))) continue
  const failures = await failuresOf(subject)
  console.log(`| ${name} | Unreduced | ${mean(failures.map(({ input }) => sizeOf(input)))} | | |`)
  for (const [method, run] of Object.entries(methods)) {
    let [runs, valid] = [0, 0]
    // An invalid input says nothing of the bug, so it never counts as failing.
    const check = (input) => {
      runs++
      if (!subject.isValid(input)) return true
      valid++
      return subject.holds(input)
    }
    const results = []
    for (const failure of failures) results.push((await run(subject, check, failure)).minimal)
    const figures = [
      mean(results.map(sizeOf)),
      (runs / failures.length).toFixed(0),
      `${((100 * valid) / runs).toFixed(0)}%`,
    ]
    console.log(`| ${[name, method, ...figures].join(' | ')} |`)
    if (flags.verbose)
      for (const result of results.slice(0, 3)) console.log(`    ${JSON.stringify(result).slice(0, 300)}`)
  }
}
