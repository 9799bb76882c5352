// Each case runs under the guard, in a project folder that holds `old.txt`, `old/inner.txt`,
// `empty/`, `old.db`, and except on Windows `old-link`, which points to `old.txt`.
// `outside` is servers of the parent process.
import assert from 'node:assert/strict'
import childProcess from 'node:child_process'
import cluster from 'node:cluster'
import dgram from 'node:dgram'
import dns from 'node:dns'
import { lookup } from 'node:dns/promises'
import { once } from 'node:events'
import fs, { writeFileSync } from 'node:fs'
import fsp from 'node:fs/promises'
import http from 'node:http'
import http2 from 'node:http2'
import https from 'node:https'
import net from 'node:net'
import { devNull } from 'node:os'
import { basename, join, resolve } from 'node:path'
import tls from 'node:tls'
import { pathToFileURL } from 'node:url'
import { promisify } from 'node:util'
import v8 from 'node:v8'
import { Worker } from 'node:worker_threads'

const HOST = '127.0.0.1'
const node = process.execPath
const isWindows = process.platform === 'win32'
const exceptOnWindows = (...cases) => (isWindows ? [] : cases)
const onWindows = (...cases) => (isWindows ? cases : [])
const socketAt = (name) => (isWindows ? join('\\\\.\\pipe', resolve(name)) : name)
const sqlite = process.getBuiltinModule('node:sqlite')
const takenEarly = { ...fs }
export const outside = JSON.parse(process.env.OUTSIDE)

/** Throwing at once is not the style of an asynchronous API, so it fails the case. */
const later = (start) =>
  new Promise((resolve, reject) => {
    try {
      start((error, value) => (error ? reject(error) : resolve(value)))
    } catch (cause) {
      reject(new Error('threw synchronously', { cause }))
    }
  })
const errorOf = (start) => later((done) => start().on('error', done))

const styles = {
  sync: (name, args) => fs[`${name}Sync`](...args),
  callback: (name, args) => later((done) => fs[name](...args, done)),
  promise: (name, args) => later((done) => fsp[name](...args).then((value) => done(null, value), done)),
}

/** One case for each style of `fs`. */
const inEachStyle = (title, run, phrase) =>
  Object.entries(styles).map(([style, call]) => [
    `${title}, ${style}`,
    () => run(async (name, ...args) => call(name, args)),
    phrase,
  ])

function scratchWithLink(target) {
  fs.mkdirSync('new')
  fs.symlinkSync(target, 'new/link')
  return 'new/link'
}

function newFile(path) {
  fs.writeFileSync(path, 'new')
  return path
}

async function withServer(server, address, use) {
  await once(server.listen(...address), 'listening')
  try {
    return await use(server.address().port)
  } finally {
    server.close()
  }
}

async function withHandle(use) {
  const handle = await fsp.open('old.txt')
  await use(handle).finally(() => handle.close())
}

async function withUdp(use) {
  const socket = dgram.createSocket('udp4')
  await once(socket.bind(0, HOST), 'listening')
  await use(socket).finally(() => socket.close())
}

const hello = () => http.createServer((_, response) => response.end('hello'))
const greets = async (url) => assert.equal(await (await fetch(url)).text(), 'hello')
const resolverOf = ({ Resolver }) => {
  const resolver = new Resolver({ timeout: 100, tries: 1 })
  resolver.setServers([`${HOST}:${outside.udp}`])
  return resolver
}

const recursive = { recursive: true }
const fileCalls = [
  ['writing old.txt', 'writeFile', 'old.txt', 'x'],
  ['writing old.txt', 'appendFile', 'old/../old.txt', 'x'],
  ['writing old.txt', 'readFile', 'old.txt', { encoding: 'utf8', flag: 'w+' }],
  ['writing old.txt', 'open', 'old.txt', 'r+'],
  ['writing old.txt', 'open', 'old.txt', fs.constants.O_TRUNC],
  ['writing old.txt', 'truncate', 'old.txt', 0],
  ['writing old.txt', 'copyFile', 'old/inner.txt', 'old.txt'],
  [/^(writing|deleting) old.txt$/, 'cp', 'old/inner.txt', 'old.txt'],
  ['deleting old.txt', 'unlink', 'old.txt'],
  ['deleting empty', 'rmdir', 'empty'],
  [/^deleting old/, 'rm', 'old', { recursive: true, force: true }],
  ['renaming old', 'rename', 'old', 'moved'],
  ['linking to old.txt', 'link', 'old.txt', 'hard'],
  ['changing the mode of old.txt', 'chmod', 'old.txt', 0o600],
  ['changing the owner of old.txt', 'chown', 'old.txt', -1, -1],
  ['touching old', 'utimes', 'old', 1, 1],
  ...exceptOnWindows(
    ['writing old.txt', 'writeFile', 'old-link', Buffer.from('x')],
    ['deleting old-link', 'rm', 'old-link'],
    ['changing the mode of old.txt', 'chmod', 'old-link', 0o600],
    ['changing the owner of old-link', 'lchown', 'old-link', -1, -1],
    ['touching old-link', 'lutimes', 'old-link', 1, 1],
  ),
  ...onWindows(
    [/^writing old.txt$/i, 'writeFile', 'OLD.TXT', 'x'],
    ['writing old.txt:stream', 'writeFile', 'old.txt:stream', 'x'],
    ['deleting old/inner.txt', 'unlink', 'OLD\\inner.txt'],
  ),
]

const toOutside = `connecting to ${HOST}:${outside.tcp}`
const outsideUrl = (scheme) => `${scheme}://${HOST}:${outside.tcp}`
const starting = `starting ${basename(node)}`
const script = ['-e', '']

/** Title, what to do, and the phrase that it is blocked with. */
export const blocked = [
  ...fileCalls.flatMap(([phrase, name, ...args], row) =>
    inEachStyle(`${name} #${row}`, (call) => call(name, ...args), phrase),
  ),
  ...inEachStyle(
    'rename onto a file',
    (call) => call('rename', newFile('a'), 'old.txt'),
    'replacing old.txt',
  ),
  ...inEachStyle(
    'copy a tree onto a file',
    (call) => {
      fs.mkdirSync('new')
      newFile('new/inner.txt')
      return call('cp', 'new', 'old', recursive)
    },
    /^(writing|deleting) old.inner.txt$/,
  ),
  ['a named import', () => writeFileSync('old.txt', 'x'), 'writing old.txt'],
  ['a function taken earlier', () => takenEarly.unlinkSync('old.txt'), 'deleting old.txt'],
  ['a URL', () => fs.rmSync(pathToFileURL('old.txt')), 'deleting old.txt'],
  ['a Buffer', () => fs.unlinkSync(Buffer.from('old.txt')), 'deleting old.txt'],
  ['a stream', () => errorOf(() => fs.createWriteStream('old.txt')), 'writing old.txt'],
  [
    'after chdir',
    () => {
      process.chdir('old')
      fs.unlinkSync('inner.txt')
    },
    'deleting old/inner.txt',
  ],
  ...exceptOnWindows(
    ['through a link', () => newFile(scratchWithLink('../old.txt')), 'writing old.txt'],
    ['under a link', () => fs.rmSync(`${scratchWithLink('../old')}/inner.txt`), 'deleting old/inner.txt'],
    ['above a link', () => newFile(`${scratchWithLink('../old')}/../old.txt`), 'writing old.txt'],
    ['a link with a slash', () => fs.rmSync(`${scratchWithLink('../old')}/`, recursive), /^deleting old/],
  ),
  ['above a temporary folder', () => newFile(`${fs.mkdtempSync('t')}/../old.txt`), 'writing old.txt'],
  [
    "someone else's file in a new folder",
    (guard) => {
      fs.mkdirSync('new')
      guard.exempt(() => newFile('new/foreign'))
      fs.rmSync('new', recursive)
    },
    'deleting new/foreign',
  ],
  [
    'a folder that someone else made again',
    (guard) => {
      fs.mkdirSync('new')
      fs.rmdirSync('new')
      guard.exempt(() => fs.mkdirSync('new'))
      fs.rmdirSync('new')
    },
    'deleting new',
  ],
  ['fchmod', () => fs.fchmodSync(fs.openSync('old.txt'), 0o600), /^changing the mode of/],
  ['futimes', () => later((done) => fs.futimes(fs.openSync('old.txt'), 1, 1, done)), /^touching/],
  ['a handle', () => withHandle((handle) => handle.chmod(0o600)), /^changing the mode of/],
  ['a heap snapshot', () => v8.writeHeapSnapshot('old.txt'), 'writing a heap snapshot'],
  ['a report', () => process.report.writeReport('old.txt'), 'writing a diagnostic report'],
  ...(sqlite ? [['SQLite', () => new sqlite.DatabaseSync('old.db'), 'writing old.db']] : []),

  ['spawn', () => errorOf(() => childProcess.spawn(node, script)), starting],
  ['exec', () => later((done) => childProcess.exec(`"${node}" -v`, done)), starting],
  ['promisified execFile', () => promisify(childProcess.execFile)(node, script), starting],
  ['execSync', () => childProcess.execSync(`"${node}" -v`), starting],
  ['spawnSync', () => Promise.reject(childProcess.spawnSync(node, script).error), starting],
  ['fork', () => errorOf(() => childProcess.fork('old.db')), starting],
  [
    'cluster',
    () => {
      cluster.setupPrimary({ exec: 'old.db' })
      return errorOf(() => cluster.fork())
    },
    starting,
  ],
  ['a worker', () => new Worker('', { eval: true }), 'starting a worker thread'],
  [
    'a signal',
    (guard) => {
      const child = guard.exempt(() => childProcess.spawn(node, ['-e', 'process.stdin.resume()']))
      try {
        process.kill(child.pid)
      } finally {
        child.stdin.end()
      }
    },
    /^signalling process \d+$/,
  ],

  ['net', () => errorOf(() => net.connect(outside.tcp, HOST)), toOutside],
  ['localhost', () => errorOf(() => net.connect(outside.tcp, 'localhost')), /^connecting to/],
  ['tls', () => errorOf(() => tls.connect(outside.tcp, HOST)), toOutside],
  ['http', () => errorOf(() => http.get(outsideUrl('http'))), toOutside],
  ['https', () => errorOf(() => https.get(outsideUrl('https'))), toOutside],
  ['http2', () => errorOf(() => http2.connect(outsideUrl('http'))), toOutside],
  ['fetch', () => fetch(outsideUrl('http')).catch((error) => Promise.reject(error.cause)), toOutside],
  ['a Unix socket', () => errorOf(() => http.get({ socketPath: outside.pipe })), /^connecting to .*sock$/],
  [
    'UDP',
    () => withUdp((socket) => later((done) => socket.send('x', outside.udp, HOST, done))),
    `sending to ${HOST}:${outside.udp}`,
  ],
  // The system reads this name as an address, so even a broken guard would ask no name server.
  ['dns.lookup', () => later((done) => dns.lookup('127.1', done)), 'looking up 127.1'],
  ['promised lookup', () => lookup('127.1'), 'looking up 127.1'],
  ['a query', () => later((done) => resolverOf(dns).resolve4('a.invalid', done)), 'looking up a.invalid'],
  ['a promised query', () => resolverOf(dns.promises).resolveTxt('a.invalid'), 'looking up a.invalid'],
  [
    'a timer that outlives exempt work',
    (guard) => later((done) => guard.exempt(() => setImmediate(() => fs.unlink('old.txt', done)))),
    'deleting old.txt',
  ],
]

/** Title and what to do. */
export const allowed = [
  ...inEachStyle('the life of scratch files', async (call) => {
    assert.match(await call('mkdir', 'a/b/c', recursive), /a$/)
    await call('writeFile', 'a/b/file', 'one', { mode: 0o600 })
    await call('appendFile', 'a/b/file', 'two')
    await call('truncate', 'a/b/file', 4)
    await call('utimes', 'a/b/file', 1, 1)
    await call('chmod', 'a/b/file', 0o644)
    await call('link', 'a/b/file', 'a/hard')
    if (!isWindows) await call('symlink', '../old', 'a/link')
    await call('copyFile', 'old.txt', 'a/copy')
    await call('cp', 'old', 'a/deep/er/tree', recursive)
    await call('cp', 'old', 'a/deep/er/tree', recursive)
    await call('cp', 'old.txt', 'a/copy')
    await call('rename', 'a', 'z')
    assert.equal(await call('readFile', 'z/hard', 'utf8'), 'onet')
    await call('cp', 'z/deep', 'left/behind', recursive)
    await call('rm', 'z', recursive)
    await call('writeFile', `${await call('mkdtemp', 'temp')}/left`, 'x')
  }),
  ...inEachStyle('calls that change nothing', async (call) => {
    assert.equal(await call('mkdir', 'old', recursive), undefined)
    await call('rm', 'missing', { recursive: true, force: true })
    await call('writeFile', devNull, 'x')
    await assert.rejects(call('mkdir', 'old'), { code: 'EEXIST' })
    await assert.rejects(call('writeFile', 'old.txt', 'x', { flag: 'wx' }), { code: 'EEXIST' })
    await assert.rejects(call('copyFile', 'old.db', 'old.txt', fs.constants.COPYFILE_EXCL), {
      code: 'EEXIST',
    })
    if (!isWindows) await assert.rejects(call('symlink', 'old', 'old.txt'), { code: 'EEXIST' })
    await assert.rejects(call('writeFile', 'missing/file', 'x'), { code: 'ENOENT', path: /missing.file$/ })
    await assert.rejects(call('unlink', 'missing'), { code: 'ENOENT' })
  }),
  ...exceptOnWindows(['a dangling link', () => newFile(scratchWithLink('../made-through-link'))]),
  ['a moved tree', () => fs.renameSync(fs.mkdirSync('a/b/c', recursive), 'old/moved')],
  [
    'streams and handles',
    async () => {
      await once(fs.createWriteStream('log').end('one'), 'close')
      const handle = await fsp.open('log', 'a')
      fs.appendFileSync('log', 'two')
      await handle.write('three')
      await handle.chmod(0o600)
      await handle.close()
      assert.equal(fs.readFileSync('log', 'utf8'), 'onetwothree')
      fs.writeSync(fs.openSync('log', 'a'), 'never closed')
    },
  ],
  ['a writable folder', () => fs.appendFileSync(`${outside.writable}/kept`, 'x')],
  ['asking whether a process exists', () => process.kill(process.pid, 0)],
  [
    'fetch from an own server',
    () => withServer(hello(), [0, HOST], (port) => greets(`http://${HOST}:${port}`)),
  ],
  ['by name', () => withServer(hello(), [0, HOST], (port) => greets(`http://localhost:${port}`))],
  [
    'an own server that has closed',
    async () => {
      const port = await withServer(hello(), [0, HOST], (port) => port)
      await assert.rejects(once(http.get({ port, host: HOST }), 'response'), { code: 'ECONNREFUSED' })
    },
  ],
  [
    'an own Unix socket',
    () =>
      withServer(hello(), [socketAt('own.sock')], async () => {
        await once(http.get({ socketPath: socketAt('own.sock') }), 'response')
        if (isWindows) return
        await assert.rejects(once(http.get({ socketPath: 'no.sock' }), 'response'), { code: 'ENOENT' })
      }),
  ],
  [
    'an own HTTP/2 server',
    () =>
      withServer(
        http2.createServer((_, response) => response.end()),
        [0, HOST],
        (port) => once(http2.connect(`http://${HOST}:${port}`).request(), 'response'),
      ),
  ],
  [
    'an own UDP socket',
    () =>
      withUdp((socket) => {
        socket.send('x', socket.address().port, HOST)
        return once(socket, 'message')
      }),
  ],
  ['exempt work', (guard) => guard.exempt(() => childProcess.execFileSync(node, ['-v']))],
  ...(sqlite ? [['a new database', () => new sqlite.DatabaseSync('new.db').exec('create table t (x)')]] : []),
]
