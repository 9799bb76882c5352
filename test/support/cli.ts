import { spawn } from 'node:child_process'
import { once } from 'node:events'
import {
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  rmSync,
  writeFileSync,
} from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { setTimeout } from 'node:timers/promises'
import { afterAll } from 'vitest'

const repository = join(import.meta.dirname, '../..')
const { bin } = JSON.parse(readFileSync(join(repository, 'package.json'), 'utf8'))
export const cli = join(repository, bin.boildown)

const scratch = realpathSync.native(mkdtempSync(join(tmpdir(), 'boildown-e2e-')))
afterAll(() => rmSync(scratch, { recursive: true, force: true }))

/** A user's folder, in which the built command line runs. Files that start with `#!` are executable. */
export function folderWith(files) {
  const base = mkdtempSync(join(scratch, 'case-'))
  const [root, temp, notes] = ['work', 'tmp', 'notes'].map((name) => join(base, name))
  for (const folder of [root, temp, notes]) mkdirSync(folder)
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(root, name)), { recursive: true })
    writeFileSync(join(root, name), content, { mode: String(content).startsWith('#!') ? 0o755 : 0o644 })
  }

  function start(args, program = [process.execPath, cli]) {
    const env = {
      ...process.env,
      TMPDIR: temp,
      TEMP: temp,
      NOTES: notes,
      CI: '',
      TERM: 'xterm',
      NO_COLOR: '1',
    }
    const child = spawn(program[0], [...program.slice(1), ...args], { cwd: root, env })
    const output = { stdout: '', stderr: '' }
    for (const name of Object.keys(output)) {
      child[name].setEncoding('utf8').on('data', (text) => {
        output[name] += text
      })
    }
    return { child, output, ended: once(child, 'close').then(([status]) => ({ status, ...output })) }
  }

  // No run times out unless a test asks for it, however slow the machine is.
  const run = (...args) => start(['--timeout', '5m', ...args]).ended
  return {
    root,
    start,
    run,
    async json(...args) {
      const { stdout, stderr } = await run('--json', ...args)
      if (stderr !== '') throw new Error(stderr)
      return JSON.parse(stdout)
    },
    bytes: (name) => readFileSync(join(root, name)),
    read: (name) => readFileSync(join(root, name), 'utf8'),
    list: () => readdirSync(root, { recursive: true }).sort(),
    leftInTemp: () => readdirSync(temp),
    /** The lines that commands have added to `$NOTES/name`. */
    noted: (name) =>
      readdirSync(notes).includes(name) ? readFileSync(join(notes, name), 'utf8').trim().split('\n') : [],
  }
}

export const sh = (script) => ['--', 'sh', '-c', script]

export const lines = (count, special = {}) =>
  Array.from({ length: count }, (_, index) => `${special[index] ?? `line ${index}`}\n`).join('')

export async function until(condition) {
  while (!condition()) await setTimeout(10)
}
