// Runs the shrinking challenges through `reduceOnFail`, beside fast-check's own shrinker. Needs a build.
// Usage: node bench/properties.mjs [--seeds=100] [--fast-check=5] [--verbose] [set or part of an id ...]
import { parseArgs } from 'node:util'
import { reduceOnFail } from '../dist/index.mjs'
import { classic } from './properties/classic.mjs'
import { everyday } from './properties/everyday.mjs'
import { fixedStart } from './properties/fixed-start.mjs'
import { fork } from './properties/fork.mjs'

const { values: flags, positionals: wanted } = parseArgs({
  allowPositionals: true,
  options: {
    seeds: { type: 'string', default: '100' },
    'first-seed': { type: 'string', default: '1' },
    'fast-check': { type: 'string', default: '4' },
    verbose: { type: 'boolean' },
  },
})
const fc = await import(flags['fast-check'] === '4' ? 'fast-check' : `fast-check-${flags['fast-check']}`)

/** How many values fast-check may try before a seed counts as having found no failure. */
const NUM_RUNS = 20_000

/** One search for a failure, with both results. Undefined if there was none. */
async function attempt({ arbitrary, holds, start }, seed) {
  let calls
  const predicate = (value) => {
    if (calls !== undefined) calls++
    const isHeld = holds(value)
    if (!isHeld) calls ??= 0
    return isHeld
  }
  const property = reduceOnFail(fc.property(arbitrary, predicate), { generalize: false, timeLimit: Infinity })
  let details
  const keep = (given) => {
    details = given
  }
  const parameters = { seed, numRuns: NUM_RUNS, examples: start === undefined ? [] : [[start]] }
  if (fc.check) keep(fc.check(property, parameters))
  else
    await fc.assert(property, {
      ...parameters,
      noDefaultPlugins: true,
      plugins: [() => ({ onAllRunsComplete: keep })],
    })
  if (!details.counterexample) return undefined
  const result = details.errorInstance.boildown
  if (!result) throw details.errorInstance
  return {
    theirs: details.counterexample[0],
    ours: result.minimal[0],
    runs: result.runs,
    theirRuns: calls - result.runs,
  }
}

async function measure(challenge) {
  const seeds = challenge.start === undefined ? Number(flags.seeds) : 1
  const attempts = []
  for (let index = 0; index < seeds; index++)
    attempts.push(await attempt(challenge, Number(flags['first-seed']) + index))
  const found = attempts.filter(Boolean)
  const mean = (of) => found.reduce((sum, each) => sum + Number(of(each)), 0) / found.length
  const misses = found
    .filter(({ ours }) => !challenge.isSmallest(ours))
    .map(({ ours }) => challenge.show(ours))
  const isAsSmall = (value) =>
    challenge.isSmallest(value) || challenge.size?.(value) <= challenge.smallestSize
  return {
    found: found.length,
    theirsBySize: mean(({ theirs }) => isAsSmall(theirs)),
    oursBySize: mean(({ ours }) => isAsSmall(ours)),
    theirs: mean(({ theirs }) => challenge.isSmallest(theirs)),
    ours: mean(({ ours }) => challenge.isSmallest(ours)),
    theirRuns: mean(({ theirRuns }) => theirRuns),
    runs: mean(({ runs }) => runs),
    bigger: found.filter(({ ours, theirs }) => challenge.size?.(ours) > challenge.size?.(theirs)).length,
    misses: [...new Set(misses)],
  }
}

function print(name, { found, theirsBySize, oursBySize, theirs, ours, theirRuns, runs, bigger }) {
  const percent = (share) => `${(100 * share).toFixed(1)}%`
  const figures =
    found > 0
      ? [
          ...[theirsBySize, oursBySize, theirs, ours].map(percent),
          theirRuns.toFixed(0),
          runs.toFixed(0),
          bigger,
        ]
      : []
  console.log(`| ${[name, found, ...figures].join(' | ')} |`)
}

console.log(
  "| Case | Failures found | fast-check: by size | boildown: by size | fast-check: exact | boildown: exact | fast-check's runs | boildown's further runs | Bigger |",
)
for (const [set, casesOf] of Object.entries({ classic, fork, fixedStart, everyday })) {
  const isWanted = ({ id }) => wanted.length === 0 || wanted.some((part) => part === set || id.includes(part))
  const rows = []
  for (const challenge of casesOf(fc).filter(isWanted)) {
    const row = await measure(challenge)
    print(challenge.id, row)
    if (flags.verbose) for (const miss of row.misses.slice(0, 4)) console.log(`    ${miss.slice(0, 160)}`)
    if (row.found > 0) rows.push(row)
  }
  if (rows.length === 0) continue
  const sum = (key) => rows.reduce((total, row) => total + row[key], 0)
  const means = ['theirsBySize', 'oursBySize', 'theirs', 'ours', 'theirRuns', 'runs'].map((key) => [
    key,
    sum(key) / rows.length,
  ])
  print(`**${set}, mean of ${rows.length}**`, {
    ...Object.fromEntries(means),
    found: sum('found'),
    bigger: sum('bigger'),
  })
}
