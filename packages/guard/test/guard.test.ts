import { execFile, spawn } from 'node:child_process'
import { createSocket } from 'node:dgram'
import { once } from 'node:events'
import fs from 'node:fs'
import { type AddressInfo, createServer } from 'node:net'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { removeScratch } from '@boildown/protocol'
import { build } from 'esbuild'
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest'

const temp = fs.realpathSync(fs.mkdtempSync(join(tmpdir(), 'guard-')))
const bundle = join(temp, 'guard.cjs')
const here = import.meta.dirname
const node24 = join(here, '../../../test/runners/node-24/node_modules/.bin/node')

beforeAll(async () => {
  const entry = join(here, '../src/index.ts')
  await build({ entryPoints: [entry], outfile: bundle, bundle: true, platform: 'node' })
})
afterAll(() => fs.rmSync(temp, { recursive: true }))

function makeProject() {
  const base = fs.mkdtempSync(join(temp, 'case-'))
  const [root, writable] = [join(base, 'project'), join(base, 'writable')]
  for (const folder of [join(root, 'old'), join(root, 'empty'), writable]) {
    fs.mkdirSync(folder, { recursive: true })
  }
  for (const file of ['old.txt', 'old/inner.txt', '../writable/kept'])
    fs.writeFileSync(join(root, file), 'old')
  fs.writeFileSync(join(root, 'old.db'), '')
  fs.symlinkSync('old.txt', join(root, 'old-link'))
  return { root, writable, journal: join(writable, 'journal') }
}

/** Any change to a file moves its change time. */
function snapshot(root) {
  return fs.readdirSync(root, { recursive: true, encoding: 'utf8' }).map((name) => {
    const stats = fs.lstatSync(join(root, name))
    return [name, stats.ino, stats.mode, stats.isDirectory() || stats.ctimeMs]
  })
}

async function startServers(pipe) {
  const contacts = []
  const refuse = (socket) => contacts.push(socket.destroy())
  const tcp = createServer(refuse).listen(0, '127.0.0.1')
  const unix = createServer(refuse).listen(pipe)
  const udp = createSocket('udp4', (message) => contacts.push(message)).bind(0, '127.0.0.1')
  const servers = [tcp, unix, udp]
  await Promise.all(servers.map((server) => once(server, 'listening')))
  onTestFinished(() => {
    for (const server of servers) server.close()
  })
  return { contacts, addresses: { tcp: (tcp.address() as AddressInfo).port, udp: udp.address().port, pipe } }
}

test.each([
  ['this Node', process.execPath],
  ['Node 24', node24],
])('blocks side effects and lets scratch work through, on %s', async (_, node) => {
  const { root, writable, journal } = makeProject()
  const { contacts, addresses } = await startServers(join(writable, 'outside.sock'))
  const before = snapshot(root)

  const { stdout, stderr } = await promisify(execFile)(
    node,
    [join(here, 'guard/run-cases.mjs'), bundle, journal],
    {
      cwd: root,
      env: { ...process.env, OUTSIDE: JSON.stringify({ ...addresses, writable }) },
    },
  )

  expect(JSON.parse(stdout)).toEqual({})
  expect(stderr).not.toContain('Deprecation')
  expect(contacts).toEqual([])
  expect(snapshot(root)).not.toEqual(before)
  removeScratch(journal)
  expect(snapshot(root)).toEqual(before)
  expect(fs.readFileSync(join(writable, 'kept'), 'utf8')).toBe('oldx')
})

test("removes what a killed process made, and nothing of anyone else's", async () => {
  const { root, writable, journal } = makeProject()
  const options = JSON.stringify({ root, writable: [writable], journal })
  const script = `
    require(${JSON.stringify(bundle)}).installGuard(${options})
    for (const name of ['ours/deep', 'shared', 'remade']) fs.mkdirSync(name, { recursive: true })
    for (const name of ['ours/deep/file', 'shared/ours', 'replaced', 'overwritten']) fs.writeFileSync(name, '')
    fs.copyFile('missing', 'failed', () => {})
    fs.writeFile('pending', 'x', () => {})
    fs.writeSync(1, 'ready')
    fs.readSync(0, Buffer.alloc(1))`
  const child = spawn(process.execPath, ['-e', script], { cwd: root })
  await once(child.stdout, 'data')
  child.kill('SIGKILL')
  await once(child, 'exit')

  // Made before the old ones go, so that they differ in inode even where the clock is coarse.
  fs.mkdirSync(join(root, 'folder'))
  fs.renameSync(join(root, 'folder'), join(root, 'remade'))
  fs.rmSync(join(root, 'replaced'))
  const theirs = ['failed', 'overwritten', 'replaced', 'shared/theirs']
  for (const name of theirs) fs.writeFileSync(join(root, name), 'theirs')
  fs.appendFileSync(journal, '{"path":"cut sho')
  removeScratch(journal)

  const left = snapshot(root).map(([name]) => name)
  const added = left.filter((name) => !/^(old|empty)/.test(name))
  expect(added.sort()).toEqual([...theirs, 'remade', 'shared'].sort())
})

test('guards a worker thread from inside a vm context, without a warning', async () => {
  const { root } = makeProject()
  const inThread = `
    const fs = require('node:fs')
    const module = {}
    const source = fs.readFileSync(${JSON.stringify(bundle)}, 'utf8')
    require('node:vm').runInNewContext(source, { module, require, Buffer })
    const guard = module.exports.installGuard({ root: '.', writable: [] })
    ;(async () => {
      for (const name of ['new', 'new', 'old.txt']) await fs.promises.writeFile(name, 'x').catch(() => {})
      console.log(guard.takeBlocked().join())
    })()`
  const script = `new worker_threads.Worker(${JSON.stringify(inThread)}, { eval: true })`
  const output = await promisify(execFile)(process.execPath, ['-e', script], { cwd: root })
  expect(output).toEqual({ stdout: 'writing old.txt\n', stderr: '' })
})

test('has nothing to remove without a journal', () => {
  expect(() => removeScratch(join(temp, 'missing'))).not.toThrow()
})
