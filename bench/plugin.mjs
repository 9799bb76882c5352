// Writes each real bug of bugs/ as an ordinary test, and lets the plugin find and judge its input.
// Usage: npm run build && node bench/plugin.mjs [--verbose] [part of an id ...]
import { readdirSync, readFileSync, symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { parseArgs } from 'node:util'
import { runInThisContext } from 'node:vm'
import { Project, removeProjects, section } from '../test/support/user-project.mjs'

const bugs = join(import.meta.dirname, 'bugs')
const reference = JSON.parse(readFileSync(join(bugs, 'reference.json'), 'utf8')).cases
const { values: flags, positionals: wanted } = parseArgs({
  allowPositionals: true,
  options: { verbose: { type: 'boolean' } },
})

/** The case's own `check` is the body of the test, so its assertions are test code. */
function asTest(source, { id, input, format }) {
  const text = `readFileSync('test/node_modules/${input}', 'utf8')`
  return `import { readFileSync } from 'node:fs'
${source.replace('export default', 'const bug =')}
test('${id}', () => {
  const input = ${format === 'value' ? `JSON.parse(${text})` : text}
  bug.check(input)
}, 60_000)`
}

async function reportOn(folder, file, bug) {
  const project = new Project('vitest-4').configure({ timeLimit: 60_000 }).write({
    'test/lib.mjs': readFileSync(join(bugs, 'code/lib.mjs')),
    'test/cases/bug.test.mjs': asTest(readFileSync(file, 'utf8'), bug),
  })
  symlinkSync(join(bugs, folder, 'node_modules'), project.path('test/node_modules'))
  return (await project.run()).messages[bug.id] ?? ''
}

/** Runs the printed input again, as a user who copies it would. */
function failureOf(bug, report) {
  const all = section(report, 'Minimal input') ?? ''
  const shown = section(`\n${all}`, 'input') ?? all
  const saved = shown.match(/saved whole in (.*)⟩/)?.[1]
  try {
    const text = saved ? readFileSync(saved, 'utf8') : shown
    bug.check(bug.format === 'value' ? runInThisContext(`(${text})`) : text)
    return ''
  } catch (error) {
    return error.message
  }
}

process.on('exit', removeProjects)
const rows = []
for (const folder of ['code', 'data']) {
  for (const name of readdirSync(join(bugs, folder, 'cases'))) {
    if (wanted.length > 0 && !wanted.some((part) => name.includes(part))) continue
    const file = join(bugs, folder, 'cases', name)
    const { default: bug } = await import(pathToFileURL(file))
    const report = await reportOn(folder, file, bug)
    if (flags.verbose) console.log(report.replace(/\n {4}at [\s\S]*/, ''))
    const [size, runs] = (report.match(/→ ([\d,]+) characters? in ([\d,]+) runs?/) ?? [])
      .slice(1)
      .map((figure) => Number(figure.replaceAll(',', '')))

    const smallest = reference[bug.id].smallestSize
    const isOwnBug = bug.failure.test(failureOf(bug, report))
    rows.push({ bug: bug.id, size, smallest, runs, isOwnBug, isSmall: size <= 5 * smallest + 20 })
  }
}
console.table(rows)
const good = rows.filter(({ isOwnBug, isSmall }) => isOwnBug && isSmall)
console.log(`${good.length} of ${rows.length} end on their own bug, within 5 x smallest + 20.`)
