import { execFile } from 'node:child_process'
import fs from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { Journal, replicaFiles, withPreload } from '@boildown/protocol'
import { buildSync } from 'esbuild'
import { onTestFinished } from 'vitest'

const [bundle] = buildSync({
  entryPoints: [join(import.meta.dirname, '../src/preload.ts')],
  bundle: true,
  write: false,
  platform: 'node',
  define: { 'import.meta.dirname': '__dirname', 'import.meta.filename': '__filename' },
}).outputFiles

/** A project with some files from before, and a replica's folder whose guard is loaded by `env`. */
export function guardedProject({ trustedAddons = [] } = {}) {
  const base = fs.realpathSync.native(fs.mkdtempSync(join(tmpdir(), 'guard-')))
  onTestFinished(() => fs.rmSync(base, { recursive: true }))
  const [root, writable] = [join(base, 'project'), join(base, 'writable')]
  const files = replicaFiles(join(base, 'replica'))
  for (const folder of [join(root, 'old'), join(root, 'empty'), writable, files.copies]) {
    fs.mkdirSync(folder, { recursive: true })
  }
  for (const file of ['old.txt', 'old/inner.txt', '../writable/kept'])
    fs.writeFileSync(join(root, file), 'old')
  fs.writeFileSync(join(root, 'old.db'), '')
  // Few users of Windows may make a link.
  if (process.platform !== 'win32') fs.symlinkSync('old.txt', join(root, 'old-link'))
  fs.writeFileSync(files.guard, bundle.contents)
  fs.writeFileSync(files.guardSettings, JSON.stringify({ root, writable: [writable], trustedAddons }))
  fs.writeFileSync(files.canary, '')
  const env = { ...process.env, NODE_OPTIONS: withPreload(undefined, files.guard) }
  return {
    root,
    writable,
    files,
    env,
    run: (args, { node = process.execPath, ...more } = {}) =>
      promisify(execFile)(node, args, { cwd: root, env: { ...env, ...more } }),
    logged: () =>
      fs
        .readFileSync(files.blocked, 'utf8')
        .split('\n')
        .filter(Boolean)
        .map((line) => JSON.parse(line)),
    removeScratch: () => new Journal(files.journal).removeAll(),
    /** Any change to a file moves its change time. */
    snapshot: () =>
      fs.readdirSync(root, { recursive: true, encoding: 'utf8' }).map((name) => {
        const stats = fs.lstatSync(join(root, name))
        return [name, stats.ino, stats.mode, stats.isDirectory() || stats.ctimeMs]
      }),
  }
}
