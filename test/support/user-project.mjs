/** Sets up a user's project in a temporary folder, with the built package installed, and runs its real runner. */
import { execFileSync, spawn } from 'node:child_process'
import { once } from 'node:events'
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { stripVTControlCharacters } from 'node:util'

export const repository = join(import.meta.dirname, '../..')
export const modulesOf = (runner) => join(repository, 'test/runners', runner, 'node_modules')
/** Undefined on a system for which none is installed. */
export const node24 = (existsSync(modulesOf('node-24')) ? readdirSync(modulesOf('node-24')) : [])
  .map((name) => join(modulesOf('node-24'), name, 'bin/node'))
  .find(existsSync)

/** The newest of each that runs on Node 20. The matrix covers the others. */
export const runners = ['vitest-4', 'jest-30']
/** Counts end these searches, so that a slow machine changes no result. */
export const unhurried = { timeLimit: 600_000, totalTimeLimit: 600_000 }

const scratch = realpathSync.native(mkdtempSync(join(tmpdir(), 'boildown-e2e-')))
export const removeProjects = () => rmSync(scratch, { recursive: true, force: true })

/** The outer test run's own variables would change how the inner one behaves. */
export function cleanEnvironment() {
  const isOurs =
    /^(VITEST|TEST$|NODE_ENV|MODE$|DEV$|PROD$|SSR$|BASE_URL|GITHUB_|GIT_|FORCE_COLOR|npm_|CI$)|AGENT|CLAUDE/
  return Object.fromEntries(Object.entries(process.env).filter(([name]) => !isOurs.test(name)))
}

export class Project {
  /** With `modules`, the packages are those, and the project brings its own config. */
  constructor(runner, fixture, modules) {
    this.runner = runner
    this.node = runner === 'vitest-5' ? node24 : process.execPath
    this.isJest = runner.startsWith('jest')
    this.root = mkdtempSync(join(scratch, 'project-'))
    this.temp = mkdtempSync(join(scratch, 'tmp-'))
    const installed = this.path('node_modules/boildown')
    cpSync(join(repository, 'dist'), join(installed, 'dist'), { recursive: true })
    cpSync(join(repository, 'package.json'), join(installed, 'package.json'))
    symlinkSync(join(repository, 'node_modules'), join(installed, 'node_modules'), 'junction')
    this.install(runner, modules)
    this.write({ 'package.json': '{}', '.gitignore': 'node_modules\n' })
    if (fixture) cpSync(join(repository, 'test/fixtures', fixture), this.root, { recursive: true })
    if (!modules) this.configure()
  }

  /** Links the packages of a folder in test/runners. */
  install(folder, modules = modulesOf(folder)) {
    for (const name of readdirSync(modules).filter((each) => !each.startsWith('.'))) {
      symlinkSync(join(modules, name), this.path('node_modules', name), 'junction')
    }
    return this
  }

  path(...parts) {
    return join(this.root, ...parts)
  }

  read(file) {
    return readFileSync(this.path(file), 'utf8')
  }

  write(files) {
    for (const [file, content] of Object.entries(files)) {
      mkdirSync(dirname(this.path(file)), { recursive: true })
      writeFileSync(this.path(file), content)
    }
    return this
  }

  /** `options` are boildown's, or null for a run without it. `config` is the runner's own. */
  configure(options = {}, config = {}, vite = {}) {
    const all = options && { ...unhurried, ...options }
    if (this.isJest) {
      const babel = ['babel-jest', { plugins: ['@babel/plugin-transform-modules-commonjs'] }]
      const reporters = all ? [['boildown/jest', all], 'default'] : ['default']
      return this.write({
        'jest.config.json': JSON.stringify({ transform: { '\\.js$': babel }, reporters, ...config }),
      })
    }
    return this.write({
      'vitest.config.mjs': `import { boildown } from 'boildown/vitest'
export default { ...${JSON.stringify(vite)}, plugins: [${all ? `boildown(${JSON.stringify(all)})` : ''}], test: ${JSON.stringify({ globals: true, ...config })} }`,
    })
  }

  git(...args) {
    const identity = [
      '-c',
      'user.name=test',
      '-c',
      'user.email=test@example.invalid',
      '-c',
      'commit.gpgsign=false',
    ]
    return execFileSync('git', [...identity, ...args], {
      cwd: this.root,
      env: cleanEnvironment(),
      encoding: 'utf8',
      stdio: 'pipe',
    })
  }

  commit() {
    if (!existsSync(this.path('.git'))) this.git('init', '-b', 'main')
    this.git('add', '-A')
    this.git('commit', '-m', 'a commit')
    return this
  }

  /** Commits the files, with each `«old¦new»` as `old`, and leaves them with `new`. */
  regress(files) {
    const side = (index) =>
      Object.fromEntries(
        Object.entries(files).map(([name, text]) => [name, text.replace(/«(.*?)¦(.*?)»/g, `$${index}`)]),
      )
    return this.write(side(1)).commit().write(side(2))
  }

  /** Starts the runner. `output` grows as it prints, and `closed` settles when it has ended. */
  start(args = [], { env = {}, flags = [], cwd = this.root, node = this.node } = {}) {
    const bin = this.path('node_modules', this.isJest ? 'jest/bin/jest.js' : 'vitest/vitest.mjs')
    const child = spawn(node, [...flags, bin, ...args], {
      cwd,
      env: { ...cleanEnvironment(), TMPDIR: this.temp, TEMP: this.temp, NO_COLOR: '1', ...env },
    })
    const run = { child, output: '', closed: once(child, 'close') }
    for (const stream of [child.stdout, child.stderr]) {
      stream.setEncoding('utf8').on('data', (text) => {
        run.output += text
      })
    }
    return run
  }

  /** Runs to the end. `messages` has each red test's failure from the JSON reporter, by title. */
  async run(args = [], options = {}) {
    const file = join(this.temp, 'results.json')
    rmSync(file, { force: true })
    const json = this.isJest
      ? ['--json', `--outputFile=${file}`]
      : ['--reporter=default', '--reporter=json', `--outputFile.json=${file}`]
    const run = this.start([...(this.isJest ? [] : ['run']), ...args, ...json], options)
    const [status] = await run.closed
    const files = existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')).testResults : []
    const tests = files.flatMap(({ assertionResults }) => assertionResults)
    const red = tests.filter((test) => test.status === 'failed')
    return {
      status,
      output: run.output,
      statuses: Object.fromEntries(tests.map((test) => [test.title, test.status])),
      messages: Object.fromEntries(
        red.map((test) => [test.title, stripVTControlCharacters(test.failureMessages.join('\n'))]),
      ),
    }
  }
}

/** The content under one of the report's labels. */
export function section(message, label) {
  const [, rest] = (message ?? '').split(`\n${label}:\n`)
  return rest
    ?.match(/^( {2}.*\n?)+/)?.[0]
    .replace(/^ {2}/gm, '')
    .trimEnd()
}

/** The minimal input, or else boildown's line, or else nothing. */
export function gist(message) {
  return section(message, 'Minimal input') ?? message?.match(/^boildown: .*/m)?.[0]
}
