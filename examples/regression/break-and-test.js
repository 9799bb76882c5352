// Plays a working day in a scratch repository: the green project is committed, a change breaks it, and the tests run.
import { execFileSync, spawnSync } from 'node:child_process'
import { cpSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'

const cwd = mkdtempSync(join(tmpdir(), 'boildown-example-'))
process.on('exit', () => rmSync(cwd, { recursive: true, force: true }))
for (const name of ['package.json', 'vitest.config.js', 'cart.test.js', 'src']) {
  cpSync(join(import.meta.dirname, name), join(cwd, name), { recursive: true })
}

const settings = ['user.name=example', 'user.email=example@example.invalid', 'commit.gpgsign=false']
const git = (...args) =>
  execFileSync('git', [...settings.flatMap((each) => ['-c', each]), ...args], { cwd, stdio: 'pipe' })
git('init')
git('add', '.')
git('commit', '-m', 'Add the cart')

const source = join(cwd, 'src/cart.js')
writeFileSync(source, readFileSync(source, 'utf8').replace('qty >= BULK', 'qty > BULK'))

symlinkSync(join(import.meta.dirname, 'node_modules'), join(cwd, 'node_modules'), 'junction')
process.exitCode = spawnSync(process.execPath, ['node_modules/vitest/vitest.mjs', 'run'], {
  cwd,
  stdio: 'inherit',
}).status
