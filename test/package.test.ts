/** The package as users get it: packed, installed by a package manager, and loaded both ways. */
import { exec } from 'node:child_process'
import { cpSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { beforeAll, describe, expect, test } from 'vitest'
import { cleanEnvironment, gist, node24, Project, repository, someOf } from './support/project.ts'

const pnpm = 'npx -y pnpm@12.30.1'
// The registry is npm's to name, and the outer run's other settings are not this project's.
const env = { ...cleanEnvironment(), npm_config_registry: process.env.npm_config_registry }
const shell = async (command, cwd) => (await promisify(exec)(command, { cwd, env })).stdout.trim()

let tarball
beforeAll(async () => {
  // From a copy without scripts, since npm 10 would build again under the other tests.
  const copy = new Project('vitest-4').temp
  const { scripts: _, ...manifest } = JSON.parse(readFileSync(join(repository, 'package.json'), 'utf8'))
  writeFileSync(join(copy, 'package.json'), JSON.stringify(manifest))
  for (const name of manifest.files) cpSync(join(repository, name), join(copy, name), { recursive: true })
  tarball = join(copy, await shell('npm pack --silent', copy))
})

test('publint and attw find nothing', async () => {
  expect(await shell(`npx publint run "${tarball}" --strict`, repository)).toContain('All good')
  expect(await shell(`npx attw "${tarball}"`, repository)).toContain('No problems found')
})

const useIt =
  "reduce('let a = [1, 2]; b(null)', (text) => !text.includes('null')).then(({ minimal }) => console.log(minimal))"
const typed = `import { reduce, reduceOnFail } from 'boildown'
import { boildown } from 'boildown/vitest'
export const plugin: { name: string } = boildown({ timeLimit: 1000 })
export const minimal: Promise<number[]> = reduce([1], (list) => list.length < 1).then((result) => result.minimal)
export const length: number = reduceOnFail((text: string) => text.length)('abc')
// @ts-expect-error
boildown({ timeLimit: 'soon' })`

describe.each(
  someOf(
    [
      ['npm', 'npm install --no-audit --no-fund --prefer-offline', 'jest-30', 'jest@30'],
      ['pnpm', `${pnpm} add --ignore-scripts`, 'vitest-4', 'vitest@4'],
    ],
    'npm',
  ),
)('installed by %s', (_, install, runner, runnerPackage) => {
  let project
  beforeAll(async () => {
    project = new Project(runner).configure({}, runner.startsWith('jest') ? { transform: {} } : {})
    rmSync(project.path('node_modules'), { recursive: true })
    await shell(`${install} "${tarball}" ${runnerPackage}`, project.root)
  })

  test('reduces through import and require', async () => {
    project.write({
      'use.mjs': `import { reduce } from 'boildown'\n${useIt}`,
      'use.cjs': `const { reduce } = require('boildown')\n${useIt}`,
    })
    for (const file of ['use.mjs', 'use.cjs']) expect(await shell(`node ${file}`, project.root)).toBe('null')
  })

  test("loads under Node's permission model", async () => {
    const load = "require('boildown/jest'), require('boildown/vitest'), 'loaded'"
    expect(await shell(`"${node24}" --permission "--allow-fs-read=*" -p "${load}"`, project.root)).toBe(
      'loaded',
    )
  })

  test('has types that need no other package', async () => {
    const compilerOptions = {
      noEmit: true,
      strict: true,
      module: 'node16',
      lib: ['es2022', 'dom'],
      types: [],
      skipDefaultLibCheck: true,
    }
    project.write({
      'typed.mts': typed,
      'typed.cts': typed,
      'tsconfig.json': JSON.stringify({ compilerOptions }),
    })
    const tsc = join(repository, 'node_modules/typescript/bin/tsc')
    expect(await shell(`node "${tsc}"`, project.root)).toBe('')
  })

  test('boils down a red test', async () => {
    project.write({
      'src/check.cjs': "exports.check = (text) => { if (text.includes('null')) throw new Error('no null') }",
      'check.test.js':
        "const { check } = require('./src/check.cjs')\ntest('red', () => { check('let a = [1, 2]; b(null)') })",
    })
    expect(gist((await project.run()).messages.red)).toBe('null')
  })
})
