// What a plugin adds to a run. Runs with and without it alternate, and medians are compared. Linux only.
// Usage: npm run build && node bench/overhead.mjs [--rounds=N] [green | no-input | report | many ...]
import { readFileSync, rmSync } from 'node:fs'
import { parseArgs } from 'node:util'
import { Project, removeProjects, runners } from '../test/support/user-project.mjs'

const { values: flags, positionals: wanted } = parseArgs({
  allowPositionals: true,
  options: { rounds: { type: 'string', default: '7' } },
})

const source = `export const add = (a, b) => a + b
export function check(numbers) { if (numbers.includes(13)) throw new Error('unlucky ' + numbers.length) }`
const testFile = (tests) => `import { add, check } from './source.js'\n${tests}`
const numbers = JSON.stringify(Array.from({ length: 100 }, (_, index) => index))
const defaults = { timeLimit: 5000, totalTimeLimit: 30_000 }

const suites = {
  green: {
    files: Array.from({ length: 40 }, () => "test('green', () => expect(add(1, 2)).toBe(3))"),
  },
  'no-input': { files: ["test('red', () => expect(add(1, 2)).toBe(4))"] },
  report: { files: [`test('red', () => check(${numbers}))`] },
  many: {
    rounds: 1,
    files: Array.from(
      { length: 10 },
      (_, file) => `for (let index = 0; index < 30; index++) test(\`red ${file} \${index}\`, async () => {
        await new Promise((resolve) => setTimeout(resolve, 50))
        check(${numbers}.slice(index % 10))
      })`,
    ),
  },
}

/** Milliseconds of CPU used by the children that have ended, and by theirs. */
function childrensCpu() {
  const [user, system] = readFileSync('/proc/self/stat', 'utf8').split(') ')[1].split(' ').slice(13, 15)
  return 10 * (Number(user) + Number(system))
}

async function measure(project, options) {
  project.configure(options)
  // A stored result would spare the search.
  rmSync(project.path('.boildown'), { recursive: true, force: true })
  const [start, cpu] = [performance.now(), childrensCpu()]
  const { output } = await project.run()
  return { wall: performance.now() - start, cpu: childrensCpu() - cpu, output }
}

const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1]

async function compare(runner, { files, rounds = Number(flags.rounds) }) {
  const project = new Project(runner).write({ 'source.js': source })
  project.write(Object.fromEntries(files.map((tests, index) => [`${index}.test.js`, testFile(tests)])))
  await measure(project, null)
  const pairs = []
  for (let round = 0; round < rounds; round++)
    pairs.push([await measure(project, null), await measure(project, defaults)])
  const { output } = pairs[0][1]
  return {
    'ms without': Math.round(median(pairs.map(([without]) => without.wall))),
    'ms added': Math.round(median(pairs.map(([without, plugin]) => plugin.wall - without.wall))),
    'CPU ratio': median(pairs.map(([without, plugin]) => plugin.cpu / without.cpu)).toFixed(3),
    reports: output.match(/Minimal input:/g)?.length ?? 0,
    'left out': Number(output.match(/boildown: (\d+) failures? not reduced/)?.[1] ?? 0),
  }
}

process.on('exit', removeProjects)
const rows = {}
for (const [name, suite] of Object.entries(suites)) {
  if (wanted.length > 0 && !wanted.includes(name)) continue
  for (const runner of runners) rows[`${name}, ${runner}`] = await compare(runner, suite)
}
console.table(rows)
