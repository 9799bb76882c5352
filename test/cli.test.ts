import { statSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { folderWith, lines, sh } from './support/cli.ts'

const quick = '--no-generalize'
const haystack = lines(30, { 17: 'the X here' })
const failsOnX = sh('! grep -q X {}')

describe('the failure', () => {
  test('is the same exit status with an error of the same shape', async () => {
    const orders = Array.from({ length: 12 }, (_, id) => ({ id, qty: id === 7 ? -3 : id }))
    const folder = folderWith({
      'orders.json': JSON.stringify(orders, undefined, 2),
      'import.sh': `#!/bin/sh
grep -q qty "$1" || { echo "error: no orders in $1" >&2; exit 1; }
found=$(grep -o '"qty": *-[1-9][0-9]*' "$1") || exit 0
echo "importing..." >&2; echo "error: negative quantity $found in $1" >&2; exit 1`,
    })
    const { status, stdout } = await folder.run('orders.json', '--', './import.sh', '{}')

    expect(status).toBe(0)
    expect(stdout).toMatch(/^boildown: orders\.json, \d+ → \d+ characters in \d+ runs, /)
    expect(stdout).toContain(
      `Fails with:\n  exit status 1: error: negative quantity "qty": -1 in orders.json`,
    )
    expect(stdout).toContain('Saved in:\n  orders.reduced.json\n')
    expect(JSON.stringify(JSON.parse(folder.read('orders.reduced.json')))).toContain('{"qty":-1}')
    expect(folder.list()).toEqual(['import.sh', 'orders.json', 'orders.reduced.json'])
    expect(folder.leftInTemp()).toEqual([])
  })

  test('gets a pattern whose samples were run', async () => {
    const folder = folderWith({ 'a.js': 'let a = 1\nconsole.log(total(a) ** 2)\n' })
    const { pattern, samples } = await folder.json(
      'a.js',
      ...sh('cat {} | tr "\\n" " " >> "$NOTES/runs"; echo . >> "$NOTES/runs"; ! grep -qF "**" {}'),
    )
    expect(pattern).toMatch(/<.+> ?\*\* ?<.+>/)
    expect(samples.failed).toBe(samples.run)
    expect(folder.noted('runs').length).toBeGreaterThan(samples.run)
  })

  test.each([
    ['exit status', 'grep -q X {} && exit 3; grep -q line {} && exit 4; exit 0', { status: 3 }],
    ['signal', 'grep -q X {} && kill -SEGV $$; kill -ABRT $$', { signal: 'SIGSEGV' }],
  ])('keeps its %s', async (_, script, failure) => {
    expect(await folderWith({ a: haystack }).json('a', quick, ...sh(script))).toMatchObject({
      minimal: 'X',
      failure,
    })
  })

  test('can be wrong output of a command that succeeds, with every --match', async () => {
    const flags = ['--match', 'X', '--match', '9$']
    const { minimal } = await folderWith({ a: haystack }).json('a', quick, ...flags, '--', 'cat')
    expect(minimal).toBe('X9')
  })

  test('is never a candidate that is --unresolved', async () => {
    const script = 'grep -q the {} || echo undefined behaviour; ! grep -q X {}'
    const { minimal } = await folderWith({ a: haystack }).json(
      'a',
      quick,
      '--unresolved',
      'undefined',
      ...sh(script),
    )
    expect(minimal).toBe('theX')
  })

  test.each([
    ['by its name, alone in the folder', '[ "$(ls)" = bug.c ] && grep -q X bug.c'],
    ['as an argument', 'grep -q X "$1"'],
    ['on standard input', 'grep -q X'],
  ])('can be told by a script that takes the file %s', async (_, line) => {
    const folder = folderWith({ 'src/bug.c': haystack, 'test.sh': `#!/bin/sh\n${line}` })
    const result = await folder.json('src/bug.c', quick, '--interesting', 'test.sh')
    expect(folder.read('src/bug.reduced.c')).toBe('X')
    expect(result.passes).toBeUndefined()
  })
})

describe('the command', () => {
  const names = ['a b.txt', `it's "$(touch hurt)" $&.txt`, '-a.txt']
  test.each(names)('gets %j as one argument, in a shell too', async (name) => {
    const folder = folderWith({
      [name]: 'a X b',
      check: '#!/bin/sh\n[ $# = 1 ] && grep -q X "${1#--in=}" && exit 9; exit 0',
    })
    const commands = [
      ['--', './check', '{}'],
      ['--', './check', '--in={}'],
      sh(`./check {}; a=$?; ./check "{}"; b=$?; ./check '{}'; exit $((a * b * $? / 81))`),
    ]
    for (const command of commands) {
      expect(await folder.json(`./${name}`, quick, ...command)).toMatchObject({
        minimal: 'X',
        failure: { status: 9 },
      })
    }
  })

  test.each([
    ['standard input', sh('! grep -q X')],
    ['/dev/stdin', sh('! grep -q X /dev/stdin')],
    ['the name of the file', sh('! grep -q X a')],
    ['{}, and keeps the braces of its own code', ['--', 'awk', '/Y/ {} /X/ { exit 1 }', '{}']],
  ])('can read the candidate through %s', async (_, command) => {
    expect((await folderWith({ a: haystack }).json('a', quick, ...command)).minimal).toBe('X')
  })

  test('sees the files around it, and cannot change the input or leave any behind', async () => {
    const files = { 'in/a': haystack, 'in/needle': 'X', 'lib/tool': '#!/bin/sh\ngrep -qf "$@"', log: 'old' }
    const folder = folderWith(files)
    const script = `[ -e made ] || [ "$(cat log)" != old ] && exit 0
../work/lib/tool "$(dirname {})/needle" {}; found=$?
touch made "$TMPDIR/made"; echo new > log; echo gone > {}; rm in/needle; exit $((1 - found))`
    expect((await folder.json('in/a', quick, '--out', 'out/b', ...sh(script))).minimal).toBe('X')
    for (const [name, content] of Object.entries(files)) expect(folder.read(name)).toBe(content)
    expect(folder.list()).toEqual(['in', 'in/a', 'in/needle', 'lib', 'lib/tool', 'log', 'out', 'out/b'])
    expect(folder.leftInTemp()).toEqual([])
  })

  test('can be the file itself, which stays executable', async () => {
    const folder = folderWith({ 'a.sh': '#!/bin/sh\necho one\nexit 7\necho two\n' })
    await folder.json('a.sh', quick, '--', '{}')
    expect(folder.read('a.reduced.sh')).toBe('exit 7')
    expect(statSync(join(folder.root, 'a.reduced.sh')).mode & 0o100).toBeTruthy()
  })
})

describe('the file', () => {
  const utf16 = (text) => Buffer.from(text, 'utf16le')
  test.each([
    ['UTF-8', (text) => Buffer.from(text)],
    ['UTF-8 with BOM', (text) => Buffer.from(`\ufeff${text}`)],
    ['UTF-16LE with BOM', (text) => utf16(`\ufeff${text}`)],
    ['UTF-16BE with BOM', (text) => utf16(`\ufeff${text}`).swap16()],
    ['Latin-1', (text) => Buffer.from(text, 'latin1')],
  ])('stays in %s, with its line ends', async (encoding, encode) => {
    const folder = folderWith({ a: encode('one\r\ncafé two\r\nthree Z\r\nfour\r\n') })
    // It wants é and, on a later line, Z.
    const script = `od -An -v -tx1 {} | tr -d '\\n' | grep -qE '(e9|c3 a9).* 0a.* 5a' && exit 1; exit 0`
    expect(await folder.json('a', quick, ...sh(script))).toMatchObject({
      encoding,
      minimal: 'é\r\nZ',
      sizeAfter: 4,
    })
    expect(folder.bytes('a.reduced')).toEqual(encode('é\r\nZ'))
  })

  test('is reduced by bytes if it is not text', async () => {
    const folder = folderWith({
      'a.bin': Buffer.from(Array.from({ length: 512 }, (_, index) => index % 256)),
    })
    const { stdout } = await folder.run('a.bin', quick, ...sh(`! od -An -v -tx1 {} | grep -q 'c3 c4'`))
    expect(stdout).toContain('512 → 2 bytes')
    expect([...folder.bytes('a.reduced.bin')]).toEqual([0xc3, 0xc4])
    expect((await folder.json('a.bin', quick, '--format', 'text', ...failsOnX)).encoding).toBe('Latin-1')
  })

  test('is read in the --format or by the --grammar', async () => {
    const bnf = { '<start>': ['<e>'], '<e>': ['(<e>+<e>)', '1', '2'] }
    const folder = folderWith({
      'a.json': '[1, ["X"]]',
      sum: '((1+2)+(1+1))',
      'sums.json': JSON.stringify(bnf),
    })
    expect((await folder.json('a.json', quick, ...failsOnX)).minimal).toBe('"X"')
    expect((await folder.json('a.json', quick, '--format', 'text', ...failsOnX)).minimal).toBe('X')
    expect((await folder.json('sum', quick, '--grammar', 'sums.json', ...sh('! grep -q + {}'))).minimal).toBe(
      '(1+1)',
    )
  })
})

test('takes an ANTLR --grammar and a published --algorithm', async () => {
  const grammar = "grammar Sum; start: sum EOF; sum: '(' sum '+' sum ')' | DIGIT; DIGIT: [1-9];"
  const folder = folderWith({ a: '((1+1)+(1+1))', 'Sum.g4': grammar })
  const minimalWith = async (...flags) =>
    (await folder.json('a', quick, ...flags, ...sh('! grep -q + {}'))).minimal
  expect(await minimalWith('--grammar', 'Sum.g4')).toBe('(1+1)')
  expect(await minimalWith('--grammar', 'Sum.g4', '--algorithm', 'ddmin')).toBe('+')
})

test('--max-runs ends the search with the best result so far', async () => {
  const folder = folderWith({ a: haystack })
  const result = await folder.json('a', '--max-runs', '6', ...sh('echo >> "$NOTES/runs" .; ! grep -q X {}'))
  expect(result).toMatchObject({
    runs: 6,
    complete: false,
    stoppedBy: 'maxRuns',
    minimal: folder.read('a.reduced'),
  })
  expect(result.sizeAfter).toBeLessThan(result.sizeBefore)
  expect(folder.noted('runs')).toHaveLength(6)
})

test('--help has examples, and --version a version', async () => {
  const folder = folderWith({})
  expect(await folder.run('--help')).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('Examples:'),
  })
  expect((await folder.run('--version')).stdout).toMatch(/^\d+\.\d+\.\d+/)
})

test.each([
  [2, 'name the file to reduce', []],
  [2, 'name the command that fails after --', ['a']],
  [2, 'name the command that fails after --', ['a', 'cat']],
  [2, "unknown option '--jbos'. The valid ones are --match", ['a', '--jbos', '2', ...failsOnX]],
  [2, "--jobs must be a whole number, 1 or more, but got '0'", ['a', '-j0', ...failsOnX]],
  [2, '--timeout must be a time above 0', ['a', '--timeout', 'soon', ...failsOnX]],
  [2, '--format must be one of', ['a', '--format', 'cobol', ...failsOnX]],
  [2, '--match takes a regular expression', ['a', '--match', '(', ...failsOnX]],
  [2, 'the grammar rejects a at line 1, column 1', ['a', '--grammar', 'g.json', ...failsOnX]],
  [3, 'cannot read gone: no such file or directory', ['gone', ...failsOnX]],
  [3, 'empty is empty', ['empty', ...failsOnX]],
  [3, 'cannot write ./a: it is the input', ['a', '--out', './a', ...failsOnX]],
  [4, "cannot run 'no-such-tool': no such command", ['a', '--', 'no-such-tool', '{}']],
  [4, "cannot run 'empty': it is not executable", ['a', '--interesting', 'empty']],
  [5, 'the command does not fail on a', ['a', '--', 'cat', '{}']],
  [5, 'does not match --match oops (exit status 1)', ['a', '--match', 'oops', ...failsOnX]],
  [5, 'the script does not find a interesting', ['a', '--interesting', 'false']],
  [6, 'an empty file fails in the same way as a (exit status 1)', ['a', '--', 'false']],
])('exits with %i and says: %s', async (expected, message, args) => {
  const folder = folderWith({ a: haystack, empty: '', 'g.json': '{ "<start>": ["z"] }' })
  expect(await folder.run(...args)).toEqual({
    status: expected,
    stdout: '',
    stderr: expect.stringContaining(message),
  })
  expect(folder.list()).toEqual(['a', 'empty', 'g.json'])
})

test('a failure that does not repeat gives no result, in JSON too', async () => {
  const script = 'mkdir "$NOTES/once" 2> /dev/null && exit 1; exit 0'
  const { status, stdout } = await folderWith({ a: 'ab' }).run('a', '--json', ...sh(script))
  expect(status).toBe(7)
  expect(JSON.parse(stdout)).toEqual({ error: 'flaky', message: expect.stringContaining('does not repeat') })
})
