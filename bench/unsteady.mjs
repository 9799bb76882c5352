// Reduces seeded failures that show 10%, 50% and 99% of the time, and counts what steady failures pay for it.
// Usage: npm run build && node bench/unsteady.mjs [--seeds=100] [--from=1] [--steady] [part of a name ...]
import { createHash } from 'node:crypto'
import { parseArgs } from 'node:util'
import fc from 'fast-check'
import { reduce, reduceGenerated, reduceOnFail } from '../dist/index.mjs'
import { loadCases, median, printRow } from './real-bugs.mjs'

const { values: flags, positionals: wanted } = parseArgs({
  allowPositionals: true,
  options: {
    seeds: { type: 'string', default: '100' },
    from: { type: 'string', default: '1' },
    steady: { type: 'boolean' },
  },
})

const RATES = [0.1, 0.5, 0.99]
const options = { generalize: false, timeLimit: 600_000 }
const range = (length, item) => Array.from({ length }, (_, index) => item(index))
const count = (list, holds) => (Array.isArray(list) ? list.filter(holds).length : 0)
const turnsOf = (plan) =>
  (Array.isArray(plan?.jobs) ? plan.jobs : []).reduce(
    (turns, job) => turns + (job?.kind === 'gc' && job.turns > 0 ? job.turns : 0),
    0,
  )

/** `chances` is how often an input comes to the race, so the true rate of any result is known. */
const culprit = {
  input: range(200, (index) => (index === 130 ? 77 : 100 + index)),
  chances: (list) =>
    Math.min(
      count(list, (each) => each === 77),
      1,
    ),
}
const FAILURES = {
  'one culprit': culprit,
  'loop bound': {
    input: {
      jobs: range(40, (index) => ({ name: `job${index}`, kind: index === 22 ? 'gc' : 'io', turns: 300 })),
    },
    chances: turnsOf,
  },
  'many writers': {
    input: range(60, (index) => (index % 5 === 2 ? 'write' : 'read')),
    chances: (list) => count(list, (each) => each === 'write'),
  },
  'lines of a log': {
    input: range(80, (index) => (index % 20 === 7 ? `lock ${index}` : `note ${index}`)).join('\n'),
    chances: (text) => text.split('lock').length - 1,
  },
}
const large = {
  chances: (list) =>
    Math.min(
      count(list, (each) => each > 900),
      1,
    ),
  input: [901],
}

async function thrownBy(call) {
  for (;;) {
    try {
      await call()
    } catch (error) {
      const result = (error.cause ?? error).boildown
      return result && { ...result, minimal: result.minimal[0] }
    }
  }
}

const lists = fc.array(fc.nat(1000), { maxLength: 50, size: 'max' })
const generate = (random) => range(random.int(0, 50), () => random.int(0, 1000))
const ROWS = [
  ...Object.entries(FAILURES).map(([name, failure]) => [
    `reduce, ${name}`,
    failure,
    (check) => reduce(failure.input, check, options),
  ]),
  ['wrapper', culprit, (check) => thrownBy(() => reduceOnFail(check, options)(culprit.input))],
  ['reduceGenerated', large, (check, seed) => reduceGenerated(generate, check, { ...options, seed })],
  [
    'property',
    large,
    (check, seed) => thrownBy(() => fc.assert(reduceOnFail(fc.property(lists, check), options), { seed })),
  ],
]

async function measure({ input, chances }, start, rate, seed) {
  const rateOf = (value) => 1 - (1 - rate) ** (chances(value) / chances(input))
  let state = (createHash('sha1').update(`${seed}`).digest().readUInt32BE() % 2147483646) + 1
  const check = (value) => {
    state = (state * 48271) % 2147483647
    if (state / 2147483647 < rateOf(value)) throw new Error('lost the race')
  }
  const result = await start(check, seed).catch(() => undefined)
  return (
    result && { ...result, share: rateOf(result.minimal) / rate, size: JSON.stringify(result.minimal).length }
  )
}

async function unsteady() {
  printRow('failure', 'rate', 'result', 'holds', 'with rate', 'share', 'size', 'runs')
  for (const [name, failure, start] of ROWS) {
    if (wanted.length > 0 && !wanted.some((part) => name.includes(part))) continue
    for (const rate of RATES) {
      const results = []
      for (const seed of range(Number(flags.seeds), (index) => Number(flags.from) + index))
        results.push(await measure(failure, start, rate, seed))
      const kept = results.filter(Boolean)
      const [share, size, runs] = ['share', 'size', 'runs'].map((key) =>
        median(kept.map((each) => each[key])),
      )
      const counts = [count(kept, (each) => each.share >= 0.5), count(kept, (each) => each.rate)]
      printRow(name, `${100 * rate}%`, kept.length, ...counts, share.toFixed(2), size, runs)
    }
  }
}

/** A search runs each input once, and its result twice. Any other repeat is spent on noticing. */
async function steady() {
  printRow('bug', 'runs', 'repeats')
  const rows = []
  for await (const { bug, value } of loadCases(wanted)) {
    const seen = new Set()
    const check = (input) => {
      seen.add(JSON.stringify(input))
      bug.check(input)
    }
    const { runs, rate } = await reduce(value, check, {
      sameFailure: (error) => bug.failure.test(error.message),
    })
    rows.push({ runs, repeats: runs - seen.size - 1 })
    printRow(bug.id, runs, rows.at(-1).repeats, rate ? 'unsteady' : '')
  }
  const total = (key) => rows.reduce((sum, row) => sum + row[key], 0)
  printRow(
    `${count(rows, (row) => row.repeats > 0)} of ${rows.length} repeat`,
    total('runs'),
    total('repeats'),
  )
}

await (flags.steady ? steady() : unsteady())
