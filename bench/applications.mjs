// Runs the bugs of app/ with the default limits, and counts the answers. Needs a build.
// Usage: node bench/applications.mjs [--steps] [--verbose] [kind or part of a test's name ...]
import { parseArgs } from 'node:util'
import { removeProjects } from '../test/support/user-project.mjs'
import { stepBugs, valueBugs } from './app/bugs.js'
import { install, runBug } from './app/run.js'
import { spareSteps } from './app/spare-steps.js'
import { median, printRow } from './real-bugs.mjs'

const { values: flags, positionals: wanted } = parseArgs({
  allowPositionals: true,
  options: { verbose: { type: 'boolean' }, steps: { type: 'boolean' } },
})
const isWanted = ({ kind, test }) =>
  wanted.length === 0 || wanted.some((part) => kind === part || test.includes(part))

install()
process.on('exit', removeProjects)
const rows = []
for (const bug of (flags.steps ? stepBugs : valueBugs).filter(isWanted)) {
  const { verdict, text, project, result } = await runBug(bug)
  const isMinimal =
    !flags.steps || (result?.report.minimalTest && (await spareSteps(project, bug, result)).length === 0)
  const row = {
    verdict: verdict === 'ideal' && !isMinimal ? 'weak' : verdict,
    runs: result?.report.runs,
    keeps: !!result?.regressionTest,
  }
  rows.push(row)
  printRow(
    bug.test.slice(0, 29),
    bug.kind,
    bug.runner,
    ` ${row.verdict}`,
    row.runs ?? '',
    row.keeps ? 'kept' : '',
  )
  if (flags.verbose) console.log(text.replace(/^/gm, '    '))
}
const counts = ['ideal', 'weak', 'misleading', 'none'].map(
  (name) => `${rows.filter(({ verdict }) => verdict === name).length} ${name}`,
)
console.log(
  `\nOf ${rows.length}: ${counts.join(', ')}. ${rows.filter(({ keeps }) => keeps).length} have a test to keep.`,
)
console.log(`Runs, median: ${median(rows.flatMap(({ runs }) => runs ?? []))}`)
