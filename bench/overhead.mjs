// What a plugin adds to a run. Runs with and without it alternate, and medians are compared. Linux only.
// Usage: npm run build && node bench/overhead.mjs [--rounds=N] [--runner=jest-30] [name of a suite ...]
import { readFileSync, rmSync } from 'node:fs'
import { setTimeout } from 'node:timers/promises'
import { parseArgs } from 'node:util'
import { Project, removeProjects, runners } from '../test/support/user-project.mjs'
import { suites } from './overhead-suites.mjs'

const { values: flags, positionals: wanted } = parseArgs({
  allowPositionals: true,
  options: { rounds: { type: 'string', default: '5' }, runner: { type: 'string' } },
})
const defaults = { timeLimit: 5000, totalTimeLimit: 30_000 }
const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1]
const ratio = (values) => Number(median(values).toFixed(2))

/** Milliseconds of CPU used by the children that have ended, and by theirs. */
function childrensCpu() {
  const [user, system] = readFileSync('/proc/self/stat', 'utf8').split(') ')[1].split(' ').slice(13, 15)
  return 10 * (Number(user) + Number(system))
}

async function measure(project, { config, keepsResults, edit }, env) {
  // A stored result would spare the search.
  if (!keepsResults) rmSync(project.path('.boildown'), { recursive: true, force: true })
  project.configure(defaults, config)
  edit?.(project)
  const [start, cpu] = [performance.now(), childrensCpu()]
  const { messages } = await project.run([], { env })
  // Vitest prints equal failures once.
  const output = Object.values(messages).join('\n')
  return { wall: performance.now() - start, cpu: childrensCpu() - cpu, output }
}

async function compare(project, suite) {
  // This run fills the runner's caches.
  await measure(project, suite, suite.keepsResults ? {} : { BOILDOWN: 'off' })
  const pairs = []
  for (let round = 0; round < (suite.rounds ?? Number(flags.rounds)); round++)
    pairs.push([await measure(project, suite, { BOILDOWN: 'off' }), await measure(project, suite, {})])
  const { output } = pairs[0][1]
  return {
    'without, ms': Math.round(median(pairs.map(([without]) => without.wall))),
    'time ratio': ratio(pairs.map(([without, plugin]) => plugin.wall / without.wall)),
    'CPU ratio': ratio(pairs.map(([without, plugin]) => plugin.cpu / without.cpu)),
    reports: output.match(/Minimal input:/g)?.length ?? 0,
    patterns: output.match(/^ *Pattern:/gm)?.length ?? 0,
    stopped: output.match(/; stopped /g)?.length ?? 0,
  }
}

/** From an edit to the failure, and to its minimal input. */
async function watch(project, { edit }) {
  const run = project.configure(defaults).start([project.isJest ? '--watchAll' : '--watch'])
  async function until(pattern, start) {
    while (!pattern.test(run.output)) await setTimeout(5)
    return performance.now() - start
  }
  const rounds = []
  for (let round = 0; round <= Number(flags.rounds); round++) {
    const start = performance.now()
    if (round > 0) edit(project)
    rounds.push([await until(/1 failed/, start), await until(/Minimal input:/, start)])
    await until(/boils down to/, start)
    // Nobody edits again at once.
    await setTimeout(2500)
    run.output = ''
  }
  run.child.kill()
  await run.closed
  const [, ...edits] = rounds
  return {
    'without, ms': Math.round(median(edits.map(([failure]) => failure))),
    'time ratio': ratio(edits.map(([failure, minimal]) => minimal / failure)),
  }
}

process.on('exit', removeProjects)
const rows = {}
for (const [name, suite] of Object.entries(suites)) {
  if (wanted.length > 0 && !wanted.includes(name)) continue
  for (const runner of suite.runners ?? (flags.runner ? [flags.runner] : runners)) {
    const project = new Project(runner).regress(suite.files)
    rows[`${name}, ${runner}`] = await (suite.isWatched ? watch : compare)(project, suite)
  }
}
console.table(rows)
