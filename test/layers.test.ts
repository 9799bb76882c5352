import { spawnSync } from 'node:child_process'
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'

const script = join(import.meta.dirname, '../scripts/check-layers.mjs')

/** Runs the check on a package `formats` whose files import the given specifiers. */
function check(files) {
  const cwd = mkdtempSync(join(tmpdir(), 'boildown-layers-'))
  onTestFinished(() => rmSync(cwd, { recursive: true }))
  for (const [name, specifier] of Object.entries(files)) {
    const file = join(cwd, 'packages/formats/src', name)
    mkdirSync(dirname(file), { recursive: true })
    writeFileSync(file, specifier && `import type { A } from '${specifier}'\n`)
  }
  return spawnSync(process.execPath, [script], { cwd, encoding: 'utf8' })
}

test('imports that point one way pass, also into a folder and out of it', () => {
  const files = { 'index.ts': './x/a.ts', 'x/a.ts': '../base.ts', 'base.ts': '@boildown/core' }
  expect(check(files)).toMatchObject({ status: 0, stderr: '' })
})

test.each([
  ['a circle of files', { 'a.ts': './b.ts', 'b.ts': './c.ts', 'c.ts': './a.ts' }, "c.ts imports './a.ts'"],
  [
    'a circle of folders, with none of files',
    { 'x/a.ts': '../y/a.ts', 'y/a.ts': '', 'y/b.ts': '../x/b.ts', 'x/b.ts': '' },
    "b.ts imports '../x/b.ts'",
  ],
  ['an import of the guard', { 'a.ts': '@boildown/guard' }, 'is only for a replica'],
  ['an import from a later layer', { 'a.ts': '@boildown/report' }, 'is not in an earlier layer'],
])('%s fails the check', (_, files, message) => {
  expect(check(files)).toMatchObject({ status: 1, stderr: expect.stringContaining(message) })
})
