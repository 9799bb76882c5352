// Writes each real bug of bugs/ as an ordinary test, and lets the plugin find and judge its input.
// Usage: npm run build && node bench/plugin.mjs [--verbose] [part of an id ...]
import { existsSync, readdirSync, readFileSync, symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { parseArgs } from 'node:util'
import { runInThisContext } from 'node:vm'
import { Project, removeProjects } from '../test/support/user-project.mjs'
import { geometricMean, loadCases, printRow, reference, sizeOf, verdictOf } from './real-bugs.mjs'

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

/** The minimal input that the plugin stored, if it found one. */
async function minimalOf({ bug, file, modules }) {
  const project = new Project('vitest-4').configure({ timeLimit: 60_000, generalize: false }).write({
    'test/lib.mjs': readFileSync(join(import.meta.dirname, 'bugs/code/lib.mjs')),
    'test/cases/bug.test.mjs': asTest(readFileSync(file, 'utf8'), bug),
  })
  symlinkSync(modules, project.path('test/node_modules'))
  const { messages } = await project.run()
  if (flags.verbose) console.log(messages[bug.id]?.replace(/\n {4}at [\s\S]*/, ''))
  if (!existsSync(project.path('.boildown'))) return undefined
  const stored = readdirSync(project.path('.boildown')).find((name) => name.startsWith('result-'))
  if (!stored) return undefined
  const [{ minimal }] = JSON.parse(project.read(join('.boildown', stored))).report.inputs
  return bug.format === 'value' ? runInThisContext(`(${minimal})`) : minimal
}

process.on('exit', removeProjects)
const ratios = []
let count = 0
printRow('bug', 'size', 'smallest', 'verdict')
for await (const each of loadCases(wanted)) {
  const minimal = await minimalOf(each)
  const [size, verdict] =
    minimal === undefined ? ['', 'none'] : [sizeOf(minimal), verdictOf(each.bug, minimal)]
  const smallest = reference[each.bug.id].smallestSize
  printRow(each.bug.id, size, smallest, verdict)
  count++
  if (verdict === 'fails' && size <= 5 * smallest + 20) ratios.push(size / smallest)
}
console.log(
  `\n${ratios.length} of ${count} end on their own bug, within 5 x smallest + 20, at ${geometricMean(ratios).toFixed(2)} x smallest.`,
)
