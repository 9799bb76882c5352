// Reduces and generalises the Lua and Closure Compiler bugs of the DDSET paper, beside the paper's own figures.
// Usage: node bench/ddset.mjs SUBJECTS.json PROGRAMS [part of an id ...]
import { mkdtempSync, readFileSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join, resolve } from 'node:path'
import { reduce } from '../dist/index.mjs'
import { startClosure, startLua } from './ddset/programs.mjs'

const SAMPLES = 100
const [subjectsFile, programs, ...wanted] = process.argv.slice(2)
if (!programs)
  throw new Error('Name the file of subjects and the folder of programs. See docs/benchmarks.md.')

const languages = {
  lua: {
    start: startLua,
    options: { format: 'text' },
    // The paper's rule takes a syntax error for a pass, which its grammar never lets happen.
    isUnresolved: ({ status }) => status !== 0,
  },
  closure: {
    start: startClosure,
    options: { format: 'js' },
    isUnresolved: (run, { unresolved }) => holds(unresolved, run),
  },
}

function holds(rule, { status, signal, output }) {
  const has = (part) => output.includes(part)
  return (
    (!rule.signal || rule.signal === signal) &&
    (!rule.exitNonZero || status !== 0) &&
    (rule.outputContainsAll?.every(has) ?? true) &&
    (rule.outputContainsAny?.some(has) ?? true)
  )
}

async function measure(subject, language, program) {
  async function verdictOn(source) {
    const run = await program.run(source)
    if (holds(subject.fails, run)) return 'fails'
    return language.isUnresolved(run, subject) ? 'unresolved' : 'passes'
  }
  async function check(source) {
    const verdict = await verdictOn(source)
    if (verdict !== 'passes') throw new Error(verdict)
  }
  const sameFailure = ({ message }) => message === 'fails'

  if ((await verdictOn(subject.input)) !== 'fails')
    throw new Error(`${subject.id} does not fail as described.`)
  const { minimal, pattern, runs } = await reduce(subject.input, check, { ...language.options, sameFailure })
  const tally = { fails: 0, passes: 0, unresolved: 0 }
  for (const sample of pattern?.sample(SAMPLES) ?? []) tally[await verdictOn(sample)]++
  const valid = tally.fails + tally.passes
  const percent = (part, whole) => (pattern ? Math.round((100 * part) / whole) : '-')
  return { minimal, pattern, runs, valid: percent(valid, SAMPLES), failing: percent(tally.fails, valid) }
}

const printRow = (name, ...cells) =>
  console.log(name.padEnd(14) + cells.map((cell) => `${cell}`.padStart(18)).join(''))
const total = { ours: 0, paper: 0 }
const scratch = mkdtempSync(join(tmpdir(), 'boildown-bench-'))

printRow('bug', 'size (paper)', 'runs (paper)', 'valid % (paper)', 'fail % (paper)')
for (const subject of JSON.parse(readFileSync(subjectsFile, 'utf8')).bugs) {
  const { id, paper } = subject
  const language = languages[id.split('-')[0]]
  if (!language || (wanted.length > 0 && !wanted.some((part) => id.includes(part)))) continue
  const program = language.start(subject, resolve(programs, id), scratch)
  const { minimal, pattern, runs, valid, failing } = await measure(subject, language, program).finally(
    program.close,
  )
  printRow(
    id,
    `${minimal.length} (${paper.minChars})`,
    `${runs} (${paper.executions})`,
    `${valid} (${paper.validPercent})`,
    `${failing} (${paper.failPercent})`,
  )
  console.log(
    `    ${JSON.stringify(minimal)}\n    ${pattern ? JSON.stringify(String(pattern)) : 'no pattern'}`,
  )
  total.ours += runs
  total.paper += paper.executions
}
rmSync(scratch, { recursive: true })
console.log(
  `\n${total.ours} runs, which is ${((100 * total.ours) / total.paper).toFixed(1)}% of the paper's ${total.paper}.`,
)
