import { spawnSync } from 'node:child_process'
import { readdirSync } from 'node:fs'
import { afterEach, describe, expect, test, vi } from 'vitest'
import { reduce, reduceOnFail } from '../packages/api/src/index.ts'
import { maskSecrets, noteEnvFiles } from '../packages/formats/src/index.ts'
import { cleanEnvironment, gist, Project, runners, someOf } from './support/project.ts'

const TOKEN = 'fake_tok_Qz7Lm2Xv9Rk4Wp8N'
const PASSWORD = 'p@ss "w/rd&\'7\\Kq'
const base64 = (text) => Buffer.from(text).toString('base64')

/** The pieces of `secret` that stand in `text`. */
const leaks = (text, secret) =>
  Array.from({ length: secret.length - 5 }, (_, at) => secret.slice(at, at + 6)).filter((piece) =>
    text.includes(piece),
  )

function reportOf(input, body, options = {}) {
  try {
    reduceOnFail(body, options)(input)
  } catch (error) {
    return error.message.slice(error.message.indexOf('boildown: '))
  }
}

function fail() {
  throw new Error('refused')
}

afterEach(() => void vi.unstubAllEnvs())

describe('masking', () => {
  test.each([
    ['inside a longer string', `Bearer ${TOKEN}!`, 'Bearer <secret API_TOKEN>!'],
    ['cut short', `'${TOKEN.slice(0, 8)}…'`, "'<secret API_TOKEN>…'"],
    ['wrapped', `${TOKEN.slice(0, 13)}\n${TOKEN.slice(13)}`, '<secret API_TOKEN>\n<secret API_TOKEN>'],
    ['as JSON', JSON.stringify(PASSWORD), '"<secret DB_PASSWORD>"'],
    ['in a URL', `?p=${encodeURIComponent(PASSWORD)}`, '?p=<secret DB_PASSWORD>'],
    ['as HTML', 'p@ss &quot;w/rd&amp;&#39;7\\Kq', '<secret DB_PASSWORD>'],
    ['in a Basic header', base64(`user:${TOKEN}`), 'dXNlcjp<secret API_TOKEN>'],
    ['taken out of a URL', 'postgres at db.internal, sw0rd#fish', 'postgres at db.internal, <secret DB_URL>'],
  ])('finds a secret %s', (_, text, masked) => {
    vi.stubEnv('API_TOKEN', TOKEN).stubEnv('DB_PASSWORD', PASSWORD)
    vi.stubEnv('DB_URL', 'postgres://app:sw0rd%23fish@db.internal/shop')
    expect(maskSecrets(text)).toBe(masked)
  })

  test.each([
    ['STAGE', 'production'],
    ['USE_AUTH', 'true'],
    ['PORT', '54321'],
    ['AWS_REGION', 'eu-central-1'],
    ['LANG', 'en_US.UTF-8'],
    ['APP_HOME', process.cwd()],
    ['TOOLS', process.env.PATH],
    ['API_URL', 'http://localhost:3000/api'],
    ['POSTGRES_PASSWORD', 'postgres'],
    ['HOMEPATH', '\\Users\\runneradmin'],
    ['npm_package_name', '@shop/checkout-service2'],
    ['GITHUB_SHA', 'eb69109c64f6593845f2fc6f912a46bfe4b00000'],
  ])('leaves the value of %s alone', (name, value) => {
    vi.stubEnv(name, value)
    expect(maskSecrets(`a ${value} b`)).toBe(`a ${value} b`)
  })

  test('leaves a few words that a passphrase also has', () => {
    vi.stubEnv('PASSPHRASE', 'one cat & 2 dogs in a tub')
    expect(maskSecrets('a cat & 2 dogs')).toBe('a cat & 2 dogs')
  })

  test('knows the .env files of a folder and of those above it', () => {
    const project = new Project('jest-30').write({
      '.env.local': '\ufeff# keys\r\nexport ABOVE="Hj3kP0sLw81b" # old\r\n',
      'app/.env.old': 'stray line\r  \rTWICE=Zt5Ry8Ue1Wq3\rTWICE=other\r',
      'app/.env': "PEM='first-Line-9fK2\nsecond-Line-7aQ1'\n",
    })
    noteEnvFiles(project.path('app'))
    expect(maskSecrets('Zt5Ry8Ue1Wq3')).toBe('<secret TWICE>')
    expect(maskSecrets(['Hj3kP0sLw81b', 'second-Line-7aQ1'])).toEqual(['<secret ABOVE>', '<secret PEM>'])
  })
})

describe('the reducer', () => {
  test('keeps a secret whole or drops it, and the caller gets the real one', async () => {
    vi.stubEnv('API_TOKEN', TOKEN)
    const tried = []
    const { minimal, pattern } = await reduce({ url: `/a?key=${TOKEN}&㐀`, n: -3 }, ({ url = '', n }) => {
      tried.push(String(url))
      return !(String(url).includes('Qz7') && n < 0)
    })
    expect(minimal).toEqual({ url: TOKEN, n: -1 })
    expect(tried.flatMap((url) => leaks(url.replaceAll(TOKEN, ''), TOKEN))).toEqual([])
    expect(String(pattern)).toContain('<secret API_TOKEN>')
    expect(pattern.matches({ url: TOKEN, n: -7 })).toBe(true)
  })

  test.each([
    ['a text', `one\nkey: ${TOKEN}\nthree`, (text) => text.includes('Qz7') && fail()],
    ['a key', { [TOKEN]: 1, b: 2 }, (map) => Object.keys(map).join().includes('Qz7') && fail()],
    ['bytes', [Buffer.from(TOKEN), 1], (list) => String(list[0]).includes('Qz7') && fail()],
    ['an error', [1, 2, 3], (list) => list.includes(2) && JSON.parse(TOKEN)],
  ])("leaves no piece of a secret in %s in a wrapper's report", (_, input, body) => {
    vi.stubEnv('API_TOKEN', TOKEN)
    const report = reportOf(input, body)
    expect(report).toContain('<secret API_TOKEN>')
    expect(report).not.toMatch(/Qz7|fake_|81, 122/)
  })
})

test("the command line's report has no secret, and its result file has the real one", () => {
  const project = new Project('jest-30').write({
    '.env': `API_TOKEN=${TOKEN}`,
    'in.txt': `a\nb ${TOKEN}\nc\n`,
  })
  const args = ['in.txt', '--out', 'out.txt', '--json', '--', 'sh', '-c', '! grep Qz7 "$0" >&2', '{}']
  const { stdout } = spawnSync(
    process.execPath,
    [project.path('node_modules/boildown/dist/cli.cjs'), ...args],
    {
      cwd: project.root,
      env: cleanEnvironment(),
      encoding: 'utf8',
    },
  )
  expect(JSON.parse(stdout).minimal).toBe('<secret API_TOKEN>')
  expect(leaks(stdout, TOKEN)).toEqual([])
  expect(project.read('out.txt')).toBe(TOKEN)
})

test.each(someOf(runners, 'vitest-4'))(
  '%s: no secret is in a report, the job summary or a stored file',
  async (runner) => {
    const [inFile, inWorker] = ['Vb6Tn1Yc5Hd0Js3Gf', 'Ew4Ua8Io2Zx6Mq9Kr']
    const project = new Project(runner).write({
      '.env.production': `FILE_KEY=${inFile}\n`,
      'setup.js': `process.env.WORKER_KEY = '${inWorker}'`,
      'src/config.js': `import { readFileSync } from 'node:fs'
export const config = { token: process.env.API_TOKEN, retries: -3, name: 'shop client' }
export const fromFile = { ...config, token: readFileSync('.env.production', 'utf8').slice(9, -1) }
export const request = () => ({ ...config, token: 'Bearer ' + process.env.WORKER_KEY + ' of the shop' })`,
      'src/client.js': `export function connect({ token, retries }) {
  if (/Qz7|Vb6|Ew4/.test(token) && retries < 0) throw new RangeError('no retries for ' + token)
}`,
      'a.test.js': `import fc from 'fast-check'
import { connect } from './src/client.js'
import { config, fromFile, request } from './src/config.js'
test('config', () => { connect(config) })
test('file', () => { connect(fromFile) })
test('worker ' + process.env.WORKER_KEY, () => { connect(request()) })
test('property', () => {
  const settings = fc.record({ token: fc.constant(process.env.WORKER_KEY), retries: fc.integer() })
  fc.assert(fc.property(settings, (each) => { connect(each) }), { seed: 1 })
})`,
    })
    project.configure({}, { setupFiles: ['./setup.js'] })
    const env = { API_TOKEN: TOKEN, GITHUB_STEP_SUMMARY: project.path('summary.md') }
    const { messages, output } = await project.run([], { env })

    expect(Object.values(messages).map(gist)).toEqual(
      ['API_TOKEN', 'FILE_KEY', 'WORKER_KEY', 'WORKER_KEY'].map(
        (name) => `{ token: '<secret ${name}>', retries: -1 }`,
      ),
    )
    const stored = readdirSync(project.path('.boildown')).map((name) => project.read(`.boildown/${name}`))
    expect(stored.filter((text) => text.startsWith('{"version"'))).toHaveLength(4)
    const precedents = stored.flatMap((text) => [...text.matchAll(/"values":"(.*?)"/g)])
    const written = [
      ...Object.values(messages).map((message) => message.match(/^boildown: .*(\n.+)*/m)[0]),
      output.slice(output.indexOf('boildown: 4 failures')),
      project.read('summary.md'),
      ...stored,
      ...precedents.map(([, values]) => Buffer.from(values, 'base64').toString('latin1')),
    ].join('\n')
    expect([TOKEN, inFile, inWorker].flatMap((secret) => leaks(written, secret))).toEqual([])
  },
)
