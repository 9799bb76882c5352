// The command line beside C-Vise: node bench/cli.mjs PROGRAMS [--peer] [--verbose] [NAME...]
// Both get the same script. docs/benchmarks.md says what PROGRAMS holds. --peer measures C-Vise again.
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { basename, extname, join, resolve } from 'node:path'
import { parseArgs } from 'node:util'
import { cases } from './cli/cases.mjs'

const MOST_RUNS = 10_000
const cli = join(import.meta.dirname, '../bin/boildown.js')
const peerFile = join(import.meta.dirname, 'cli/cvise.json')

const { values: flags, positionals } = parseArgs({
  options: { peer: { type: 'boolean' }, verbose: { type: 'boolean' } },
  allowPositionals: true,
})
const [programs, ...names] = positionals
if (!programs) throw new Error('Name the folder of programs: node bench/cli.mjs PROGRAMS')

const asIs = { suffix: '', encode: (bytes) => bytes, decode: (bytes) => bytes, prelude: () => '' }
/** C-Vise reads only text, so it gets binary data as one number on each line, and passes that keep to that. */
const asNumbers = {
  suffix: '.bytes',
  encode: (bytes) => `${bytes.join('\n')}\n`,
  decode: (bytes) => Buffer.from(String(bytes).match(/\d+/g) ?? []),
  prelude: (name) => `perl -0777 -ne 'print pack("C*", /\\d+/g)' ${name}.bytes > ${name}`,
}
const BYTE_PASSES = {
  first: [],
  main: [
    { pass: 'lines', arg: 'None' },
    ...[1, 2, 4, 8].map((count) => ({ pass: 'clex', arg: `rm-toks-${count}` })),
  ],
  last: [],
}

const reducers = {
  boildown: (files) => ({
    argv: [
      process.execPath,
      cli,
      ...files,
      '--no-generalize',
      '--timeout',
      '1m',
      '-o',
      'out',
      '--interesting',
      'test.sh',
    ],
    resultOf: (file) => (files.length > 1 ? join('out', file) : 'out'),
  }),
  cvise: (files) => ({
    argv: [
      ...['cvise', '--n', '1', '--tidy', '--skip-key-off', '--renaming'],
      ...(/^\.c$/i.test(extname(files[0])) ? [] : ['--not-c']),
      ...(files[0].endsWith(asNumbers.suffix) ? ['--pass-group-file', 'passes.json'] : []),
      ...['./test.sh', ...files],
    ],
    resultOf: (file) => file,
  }),
}

/** Text counts without its white space, which C-Vise lays out anew. */
const sizeOf = ({ isBinary }, contents) =>
  contents.reduce((sum, bytes) => sum + (isBinary ? bytes : String(bytes).replace(/\s/g, '')).length, 0)

const originalsOf = ({ inputs }) => inputs.map((path) => readFileSync(resolve(programs, path)))

async function measure(failure, reducer) {
  const folder = mkdtempSync(join(tmpdir(), 'boildown-bench-'))
  const inFolder = (name) => join(folder, name)
  const form = failure.isBinary && reducer === 'cvise' ? asNumbers : asIs
  const files = failure.inputs.map((path) => basename(path) + form.suffix)
  for (const [index, bytes] of originalsOf(failure).entries())
    writeFileSync(inFolder(files[index]), form.encode(bytes))
  const script = ['#!/bin/sh', 'printf . >> "$RUNS"', form.prelude(basename(failure.inputs[0])), failure.test]
  writeFileSync(inFolder('test.sh'), script.join('\n'), { mode: 0o755 })
  writeFileSync(inFolder('passes.json'), JSON.stringify(BYTE_PASSES))
  writeFileSync(inFolder('runs'), '')
  mkdirSync(inFolder('tmp'))

  const { argv, resultOf } = reducers[reducer](files)
  const env = { ...process.env, P: resolve(programs), RUNS: inFolder('runs'), TMPDIR: inFolder('tmp') }
  const child = spawn(argv[0], argv.slice(1), { cwd: folder, env, stdio: 'ignore', detached: true })
  const runs = () => statSync(inFolder('runs')).size
  const watch = setInterval(() => runs() >= MOST_RUNS && process.kill(-child.pid, 'SIGKILL'), 200)
  const [status, signal] = await once(child, 'exit')
  clearInterval(watch)
  if (status) throw new Error(`${reducer} ended with status ${status} on ${failure.id}, in ${folder}.`)

  const results = files.map((file) => inFolder(resultOf(file))).filter(existsSync)
  const contents = results.map((path) => form.decode(readFileSync(path)))
  if (flags.verbose)
    for (const bytes of contents) console.log(bytes.toString(failure.isBinary ? 'hex' : 'utf8'))
  const result = { size: sizeOf(failure, contents), runs: runs(), finished: !signal }
  rmSync(folder, { recursive: true, force: true, maxRetries: 3 })
  return result
}

const readPeer = () => (existsSync(peerFile) ? JSON.parse(readFileSync(peerFile, 'utf8')) : {})
const cells = (result) => (result ? [result.size, `${result.runs}${result.finished ? '' : '+'}`] : ['', ''])

console.log('| Failure | Program | Input | Size | Runs | C-Vise, size | C-Vise, runs |')
for (const failure of cases.filter(
  ({ id }) => names.length === 0 || names.some((name) => id.includes(name)),
)) {
  const result = await measure(failure, flags.peer ? 'cvise' : 'boildown')
  if (flags.peer)
    writeFileSync(peerFile, `${JSON.stringify({ ...readPeer(), [failure.id]: result }, null, 2)}\n`)
  const ours = cells(flags.peer ? undefined : result)
  const row = [failure.id, failure.program, sizeOf(failure, originalsOf(failure)), ...ours]
  console.log(`| ${[...row, ...cells(readPeer()[failure.id])].join(' | ')} |`)
}
