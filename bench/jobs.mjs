// Times the command line with one job and with two, on a command that costs 100 ms of CPU.
// It needs two idle cores. With --sleep the command waits instead, which leaves out the contest for them.
// Usage: node bench/jobs.mjs [--sleep] [--jobs=N]
import { execFileSync } from 'node:child_process'
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { loadavg, tmpdir } from 'node:os'
import { join } from 'node:path'
import { parseArgs } from 'node:util'

const { values: flags } = parseArgs({
  options: { sleep: { type: 'boolean' }, jobs: { type: 'string', default: '2' } },
})
const cli = join(import.meta.dirname, '../bin/boildown.js')
const range = (length, make) => Array.from({ length }, (_, index) => make(index))

// Perl starts in a millisecond, so that the cost is the same on any machine.
const cost = flags.sleep
  ? 'select undef, undef, undef, 0.1'
  : 'use Time::HiRes qw(clock); 1 while clock() < 0.1'

const order = (id) => ({
  id,
  items: range(3, (n) => ({ sku: `s${id}-${n}`, qty: id === 41 && n === 1 ? -3 : n })),
})
const helper = (n) =>
  `function step${n}(a, b) {\n  const sum = a[${n}] + b.size\n  return ${n === 23 ? 'sum ** (b - 1)' : `log('step', sum)`}\n}\n`
const entry = (n) =>
  `2026-01-05 10:${10 + (n % 50)} ${{ 60: 'close db', 170: 'query db' }[n] ?? `request ${n} served`}\n`

/** Each file, and the Perl condition on its text under which the command fails. */
const cases = {
  'orders.json': [JSON.stringify(range(60, order), undefined, 2), '/"items".*"qty": *-[1-9]/s'],
  'steps.js': [range(40, helper).join(''), '/return .*\\*\\* *\\(/'],
  'server.log': [range(200, entry).join(''), '/close db.*query db/s'],
}

const folder = mkdtempSync(join(tmpdir(), 'boildown-bench-'))

function measure(file, condition, jobs) {
  const command = ['perl', '-0777', '-e', `${cost}; $_ = <>; exit(${condition} ? 1 : 0)`, '{}']
  const startedAt = performance.now()
  const output = execFileSync(process.execPath, [cli, file, '--json', '-j', jobs, '--', ...command], {
    cwd: folder,
  })
  const seconds = (performance.now() - startedAt) / 1000
  const { milliseconds: _, ...result } = JSON.parse(output)
  return { seconds, result }
}

function printRow(name, runs, one, many) {
  const cells = [runs, `${one.toFixed(1)} s`, `${many.toFixed(1)} s`, (one / many).toFixed(2)]
  console.log(name.padEnd(14) + cells.map((cell) => `${cell}`.padStart(10)).join(''))
}

console.log(`Load before the start: ${loadavg()[0].toFixed(1)}`)
console.log(
  'file'.padEnd(14) +
    ['runs', '1 job', `${flags.jobs} jobs`, 'speed-up'].map((cell) => cell.padStart(10)).join(''),
)
const total = [0, 0, 0]
for (const [file, [content, condition]] of Object.entries(cases)) {
  writeFileSync(join(folder, file), content)
  const [one, many] = ['1', flags.jobs].map((jobs) => measure(file, condition, jobs))
  if (JSON.stringify(one.result) !== JSON.stringify(many.result))
    throw new Error(`The results for ${file} differ.`)
  const row = [one.result.runs, one.seconds, many.seconds]
  printRow(file, ...row)
  for (const index of row.keys()) total[index] += row[index]
}
printRow('total', ...total)
rmSync(folder, { recursive: true })
