// Loads the real bugs of bugs/, and runs the engine on them with each one's `failure` pattern as the verdict.
import { execSync } from 'node:child_process'
import { existsSync, mkdirSync, readdirSync, readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { buildSync } from 'esbuild'

const root = join(import.meta.dirname, '..')
const bugs = join(import.meta.dirname, 'bugs')

export const reference = JSON.parse(readFileSync(join(bugs, 'reference.json'), 'utf8')).cases

/** The engine is not a public export, so it is bundled from its source. */
function loadEngine() {
  const cache = join(root, 'node_modules', '.cache')
  const outfile = join(cache, 'boildown-engine.cjs')
  mkdirSync(cache, { recursive: true })
  buildSync({
    stdin: {
      contents:
        "export { startSession } from '@boildown/driver'\nexport { sourceOfTree } from '@boildown/formats'",
      resolveDir: root,
    },
    tsconfig: join(root, 'tsconfig.json'),
    outfile,
    bundle: true,
    packages: 'external',
    platform: 'node',
    define: { 'import.meta.filename': '__filename' },
  })
  return createRequire(import.meta.url)(outfile)
}

export const { startSession, sourceOfTree } = loadEngine()

/** The bugs that every benchmark uses. */
const COMMON = ['code', 'data']
export const TUNED = [...COMMON, 'seen']
export const HELD_OUT = ['held-out']

/** Those whose id has one of `wanted` in it, or all. Their packages are installed on first use. */
export async function* loadCases(wanted, folders = COMMON) {
  for (const folder of folders) {
    const modules = join(bugs, folder, 'node_modules')
    if (!existsSync(modules))
      execSync('npm ci --ignore-scripts', { cwd: join(bugs, folder), stdio: 'inherit' })
    for (const name of readdirSync(join(bugs, folder, 'cases'))) {
      if (wanted.length > 0 && !wanted.some((part) => name.includes(part))) continue
      const file = join(bugs, folder, 'cases', name)
      const { default: bug } = await import(pathToFileURL(file))
      const text = readFileSync(join(modules, bug.input), 'utf8')
      yield { bug, modules, file, value: bug.format === 'value' ? JSON.parse(text) : text }
    }
  }
}

export function verdictOf(bug, value) {
  try {
    bug.check(value)
    return 'passes'
  } catch (error) {
    return bug.failure.test(error.message) ? 'fails' : 'unresolved'
  }
}

function messageOf(bug, value) {
  try {
    bug.check(value)
  } catch (error) {
    if (bug.failure.test(error.message)) return error.message
  }
  throw new Error(`${bug.id} does not show its failure. Run \`npm ci\` in its folder.`)
}

/** One search. `onRun` is given each trial with its verdict, `isSpent` can end the search, and the other options are the session's. */
export function measure(bug, value, { maxRuns = 10_000, onRun, isSpent, ...options } = {}) {
  const hint = options.algorithm ? '' : messageOf(bug, value)
  const start = performance.now()
  const session = startSession([{ name: 'input', value, file: bug.input }], {
    seed: 1,
    generalize: false,
    hint: () => hint,
    ...options,
  })
  const runs = { reduce: 0, confirm: 0, generalize: 0, recheck: 0 }
  let testTime = 0
  let step = session.search.next()
  while (!step.done) {
    const { purpose, values } = step.value
    if (purpose !== 'confirm' && (runs.reduce + runs.generalize >= maxRuns || isSpent?.())) {
      step = session.search.next('stop')
      continue
    }
    const [candidate] = values()
    const before = performance.now()
    const verdict = verdictOf(bug, candidate)
    testTime += performance.now() - before
    runs[purpose === 'control' ? 'reduce' : purpose]++
    onRun?.(step.value, verdict)
    step = session.search.next(verdict)
  }
  const time = performance.now() - start
  return { session, outcome: step.value, runs, time, engineTime: time - testTime }
}

/** In characters, without white space. */
export const sizeOf = (value) =>
  (typeof value === 'string' ? value : JSON.stringify(value)).replace(/\s/g, '').length

export const geometricMean = (numbers) =>
  Math.exp(numbers.reduce((sum, n) => sum + Math.log(n), 0) / numbers.length)

export function median(numbers) {
  const sorted = numbers.toSorted((a, b) => a - b)
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2
}

export const printRow = (name, ...cells) =>
  console.log(name.padEnd(30) + cells.map((cell) => `${cell}`.padStart(10)).join(''))
