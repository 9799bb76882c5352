/** Loads a test file in this process, as a runner would in a replica: test code is instrumented, and nothing else. */
import { readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { dirname, join, relative, resolve } from 'node:path'
import { compileFunction } from 'node:vm'
import ts from 'typescript'
import { expect, vi } from 'vitest'
import { instrument } from '../../src/index.ts'

const repository = join(import.meta.dirname, '../../../..')
export const root = join(repository, 'test/fixtures/shapes')
const requirePackage = createRequire(join(repository, 'test/runners/jest-30/package.json'))
const compilerOptions = { module: 'commonjs', target: 'es2022', esModuleInterop: true }

/** The rows of `.each`, from a list or from a tagged template. */
function rowsOf(table, cells) {
  if (!table.raw) return table.map((row) => (Array.isArray(row) ? row : [row]))
  const names = table[0].split('|').map((name) => name.trim())
  return Array.from({ length: cells.length / names.length }, (_, row) => [
    Object.fromEntries(names.map((name, column) => [name, cells[row * names.length + column]])),
  ])
}

function withEach(declare) {
  const each =
    (table, ...cells) =>
    (title, body) => {
      for (const [index, row] of rowsOf(table, cells).entries())
        declare(title.replace('%#', index), () => body(...row))
    }
  return Object.assign(declare, { each })
}

/** Gives the file's tests by title, and the reason for each module that was not instrumented. */
export function loadTestFile(testFile, source) {
  const tests = new Map()
  let hooks = { beforeAll: [], beforeEach: [], afterEach: [] }
  const test = withEach((title, body) => void tests.set(title, testOf(body, hooks)))
  const describe = withEach((_, body) => {
    const outer = hooks
    hooks = Object.fromEntries(Object.entries(outer).map(([name, list]) => [name, [...list]]))
    body()
    hooks = outer
  })
  for (const [name, value] of Object.entries({ test, it: test, describe, expect, vi }))
    vi.stubGlobal(name, value)
  for (const name of Object.keys(hooks)) vi.stubGlobal(name, (hook) => void hooks[name].push(hook))

  const skipped = {}
  const modules = new Map()
  function load(file, text = readFileSync(file, 'utf8')) {
    if (modules.has(file)) return modules.get(file)
    const { code = text, skippedBy } = instrument(text, { file, root, testFile })
    if (skippedBy) skipped[relative(root, file)] = skippedBy
    const exports = file.endsWith('.json') ? JSON.parse(text) : {}
    modules.set(file, exports)
    if (file.endsWith('.json')) return exports
    const require = (name) =>
      name.startsWith('.') ? load(resolve(dirname(file), name)) : requirePackage(name)
    const { outputText } = ts.transpileModule(code, { compilerOptions, fileName: file })
    compileFunction(outputText, ['exports', 'require'], { filename: file })(exports, require)
    return exports
  }
  load(testFile, source)
  return { tests, skipped }
}

function testOf(body, { beforeAll, beforeEach, afterEach }) {
  async function run(onStart) {
    for (const hook of beforeAll.splice(0)) await hook()
    onStart()
    const errors = []
    for (const steps of [[...beforeEach, body], afterEach]) {
      try {
        for (const step of steps) await step()
      } catch (error) {
        errors.push(error)
      }
    }
    return { errors }
  }
  // As under a runner, an error's stack does not show who asked for the run.
  return (onStart) => new Promise((resolve) => setImmediate(() => run(onStart).then(resolve)))
}
