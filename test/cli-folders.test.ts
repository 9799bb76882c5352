import { readdirSync, readlinkSync, symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { folderWith, lines, sh } from './support/cli.ts'

const quick = '--no-generalize'

test('a folder loses whole files, and a name changes in all that share it', async () => {
  const files = {
    'app/main.js': "import { totalPrice } from './lib/cart.js'\nconsole.log('hello')\ntotalPrice([1, 2])\n",
    'app/lib/cart.js': 'export const tax = 2\nexport function totalPrice(items) { return items.length }\n',
    'app/data.json': '{ "rows": [1, 2, 3] }',
    'app/logo.png': Buffer.from([0x89, 0, 1, 2, 0, 255]),
    'app/.git/HEAD': 'main',
  }
  const folder = folderWith(files)
  const script = `name=$(sed -n 's/.*function \\([a-zA-Z]*\\).*/\\1/p' {}/lib/cart.js 2> /dev/null)
[ -n "$name" ] && grep -qs "\\b$name(" app/main.js || exit 0; echo gone > app/data.json; exit 1`
  const { stdout } = await folder.run('app', quick, ...sh(script))

  expect(stdout).toMatch(/^boildown: app, 189 → \d+ bytes in /)
  expect(stdout).toContain('Minimal input:\n  lib/cart.js:\n    function a() {}\n  main.js:\n    a()\n')
  expect(stdout).toContain('lib/cart.js: line 2')
  expect(folder.list().filter((name) => name.startsWith('app.reduced/'))).toEqual(
    ['lib', 'lib/cart.js', 'main.js'].map((name) => `app.reduced/${name}`),
  )
  for (const [name, content] of Object.entries(files))
    expect(folder.bytes(name)).toEqual(Buffer.from(content))
  expect(folder.leftInTemp()).toEqual([])
})

test('several files are given to {} as far as they are left, and their neighbours stay', async () => {
  const folder = folderWith({ 'a b': lines(5, { 2: 'X' }), 'sub/c': 'one Y', d: 'none', needle: 'X' })
  const script = 'grep -qsf needle {} && grep -qs Y {} && exit 1; exit 0'
  const { minimal, out } = await folder.json('a b', 'sub/c', 'd', quick, ...sh(script))
  expect(minimal).toEqual({ 'a b': 'X', 'sub/c': 'Y' })
  expect(folder.read(`${out}/sub/c`)).toBe('Y')
})

test('a script finds the input by the path that was given, and nothing else', async () => {
  const script = '#!/bin/sh\n[ "$(ls)" = src ] && grep -q X src/deep/a && [ -e src/deep/b ]'
  const folder = folderWith({ 'src/deep/a': 'an X', 'src/deep/b': 'b', 'src/deep/c': 'c', 'test.sh': script })
  expect((await folder.json('src/deep', quick, '--interesting', 'test.sh')).minimal).toEqual({
    a: 'X',
    b: '',
  })
})

test('the current folder can be the input, and its links are kept and not followed', async () => {
  const folder = folderWith({
    real: 'an X',
    'node_modules/tool/needle': 'X',
    '../outside/secret': 'long text',
  })
  symlinkSync(join(folder.root, 'real'), join(folder.root, 'alias'))
  symlinkSync('../outside', join(folder.root, 'out'))
  const script = '[ -e out/secret ] && grep -qsf node_modules/tool/needle alias && exit 1; exit 0'
  const { minimal, out } = await folder.json('.', quick, ...sh(script))

  expect(minimal).toEqual({ alias: null, node_modules: null, out: null, real: 'X' })
  expect(out).toBe('../work.reduced')
  expect(readlinkSync(join(folder.root, out, 'alias'))).toBe('real')
  expect(readdirSync(join(folder.root, out, 'out'))).toEqual(['secret'])
  expect([folder.read('real'), folder.read('../outside/secret')]).toEqual(['an X', 'long text'])
})

test.each([
  ['in/small', 'it overlaps the input'],
  ['other', 'it holds notes, which the input does not'],
])('the result is not written to %s', async (out, message) => {
  const folder = folderWith({ 'in/a': 'X', 'other/notes': 'mine' })
  const result = await folder.run('in', '--out', out, ...sh('! grep -qs X in/a'))
  expect(result).toMatchObject({ status: 3, stderr: expect.stringContaining(message) })
  expect(folder.list()).toEqual(['in', 'in/a', 'other', 'other/notes'])
})
