import { spawn } from 'node:child_process'
import { createSocket } from 'node:dgram'
import { once } from 'node:events'
import fs from 'node:fs'
import { type AddressInfo, createServer } from 'node:net'
import { join, sep } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { node24 } from '../../../test/support/user-project.mjs'
import { guardedProject } from './guarded-project.ts'

const isWindows = process.platform === 'win32'
const GUARD = `globalThis[Symbol.for('boildown.guard')]`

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

test.each([['this Node', process.execPath], ...(node24 ? [['Node 24', node24]] : [])])(
  'blocks side effects and lets scratch work through, on %s',
  async (_, node) => {
    const { writable, run, snapshot, removeScratch } = guardedProject()
    const { contacts, addresses } = await startServers(
      join(isWindows ? '\\\\.\\pipe' : '', writable, 'outside.sock'),
    )
    const before = snapshot()

    const { stdout, stderr } = await run([join(import.meta.dirname, 'guard/run-cases.mjs')], {
      node,
      OUTSIDE: JSON.stringify({ ...addresses, writable }),
    })

    expect(JSON.parse(stdout)).toEqual({})
    expect(stderr).not.toContain('Deprecation')
    expect(contacts).toEqual([])
    expect(snapshot()).not.toEqual(before)
    removeScratch()
    expect(snapshot()).toEqual(before)
    expect(fs.readFileSync(join(writable, 'kept'), 'utf8')).toBe('oldx')
  },
)

test("removes what a killed process made, and nothing of anyone else's", async () => {
  const { root, env, files, snapshot, removeScratch } = guardedProject()
  const script = `
    for (const name of ['ours/deep', 'shared', 'remade']) fs.mkdirSync(name, { recursive: true })
    for (const name of ['ours/deep/file', 'shared/ours', 'replaced', 'overwritten']) fs.writeFileSync(name, '')
    fs.copyFile('missing', 'failed', () => {})
    fs.writeFile('pending', 'x', () => {})
    fs.writeSync(1, 'ready')
    fs.readSync(0, Buffer.alloc(1))`
  const child = spawn(process.execPath, ['-e', script], { cwd: root, env })
  await once(child.stdout, 'data')
  child.kill('SIGKILL')
  await once(child, 'exit')

  // Made before the old ones go, so that they differ in inode even where the clock is coarse.
  fs.mkdirSync(join(root, 'folder'))
  fs.rmdirSync(join(root, 'remade'))
  fs.renameSync(join(root, 'folder'), join(root, 'remade'))
  fs.rmSync(join(root, 'replaced'))
  const theirs = ['failed', 'overwritten', 'replaced', 'shared/theirs']
  for (const name of theirs) fs.writeFileSync(join(root, name), 'theirs')
  fs.appendFileSync(files.journal, '{"path":"cut sho')
  removeScratch()

  const left = snapshot().map(([name]) => name.replaceAll(sep, '/'))
  const added = left.filter((name) => !/^(old|empty)/.test(name))
  expect(added.sort()).toEqual([...theirs, 'remade', 'shared'].sort())
})

test.each([
  ['inherits the environment', '{ eval: true }'],
  ['gets an empty environment', '{ eval: true, env: {}, execArgv: [] }'],
])('guards a thread of the set-up that %s, without a warning', async (_, options) => {
  const { root, run } = guardedProject()
  const inThread = `try { require('node:fs').unlinkSync('old.txt') } catch (error) { console.log(error.code) }`
  const script = `delete process.env.NODE_OPTIONS; new worker_threads.Worker(${JSON.stringify(inThread)}, ${options})`
  expect(await run(['-e', script])).toEqual({ stdout: 'ERR_BOILDOWN_BLOCKED\n', stderr: '' })
  expect(fs.existsSync(join(root, 'old.txt'))).toBe(true)
})

test('gives the set-up a private copy of a file that it writes to, and a test none', async () => {
  const { run, snapshot } = guardedProject()
  const before = snapshot()
  const { stdout } = await run([
    '-e',
    `fs.appendFileSync('${isWindows ? 'OLD.TXT' : 'old-link'}', ' and new')
    ${GUARD}.enter('search')
    try { fs.appendFileSync('old/inner.txt', 'x') } catch {}
    console.log(fs.readFileSync('old.txt', 'utf8'), ${GUARD}.takeBlocked())`,
  ])
  expect(stdout).toBe("old and new [ 'writing old/inner.txt' ]\n")
  expect(snapshot()).toEqual(before)
})

test('logs an effect of the set-up with the file that asked for it', async () => {
  const { root, run, logged } = guardedProject()
  fs.writeFileSync(join(root, 'old/setup.cjs'), `require('node:fs').unlinkSync('old.txt')`)
  await expect(run(['old/setup.cjs'])).rejects.toThrow('boildown blocked deleting old.txt')
  expect(logged()).toEqual([{ effect: 'deleting old.txt', file: 'old/setup.cjs', isOwn: true }])
})

test.each([
  ['delete process.binding', 'this Node has no process.binding'],
  [`delete process.binding('fs').unlink`, 'it cannot cover the function unlink'],
  [
    `process.binding = (name) => name === 'tcp_wrap' ? {} : binding(name)`,
    'it cannot cover the function listen',
  ],
  [`require('node:fs').truncateSync = () => {}`, 'fs.truncateSync gets past it'],
])('lets no code run after `%s`', async (change, fault) => {
  const { root, env, run, logged } = guardedProject()
  fs.writeFileSync(join(root, 'other-node.cjs'), `const { binding } = process; ${change}`)
  const NODE_OPTIONS = `--require ./other-node.cjs ${env.NODE_OPTIONS}`
  await expect(run(['-p', '"ran"'], { NODE_OPTIONS })).rejects.toMatchObject({ stdout: '' })
  expect(logged()).toEqual([{ fault }])
})
