// Runs one bug in a copy of the application, and judges the answer against the ideal one.
import { execSync } from 'node:child_process'
import { cpSync, existsSync, readdirSync } from 'node:fs'
import { join } from 'node:path'
import { Project } from '../../test/support/user-project.mjs'

const app = import.meta.dirname

export function install() {
  if (!existsSync(join(app, 'node_modules'))) execSync('npm ci', { cwd: app, stdio: 'ignore' })
}

/** With the bug, on top of a commit without it. */
function projectWith({ runner, change: { file, from, to } }) {
  const project = new Project(runner, undefined, join(app, 'node_modules'))
  for (const name of ['src', 'test', 'package.json', `${runner}.config.js`])
    cpSync(join(app, name), project.path(name), { recursive: true })
  const source = project.commit().read(file)
  if (!source.includes(from)) throw new Error(`${file} does not hold ${from}`)
  return project.write({ [file]: source.replace(from, () => to) })
}

/** `options` are boildown's. The verdict is `ideal`, `weak` (true, but larger or with less said), `misleading` or `none`. */
export async function runBug(bug, options = {}, env = {}) {
  const project = projectWith(bug)
  // Jest cannot write a rule tester's error as JSON.
  const run = project.start([bug.file, '-t', bug.test, ...(project.isJest ? [] : ['--run'])], {
    env: { ...env, OPTIONS: JSON.stringify(options) },
  })
  await run.closed
  if (!/Tests:? +1 failed/.test(run.output)) throw new Error(`"${bug.test}" is not red:\n${run.output}`)
  const text = /boildown: (not reduced|.* → ).*(\n.+)*/.exec(run.output)?.[0] ?? ''
  const folder = project.path('.boildown')
  const name = existsSync(folder) && readdirSync(folder).find((each) => each.startsWith('result-'))
  if (!name) return { verdict: 'none', text, project }
  const result = JSON.parse(project.read(join('.boildown', name)))
  const { inputs, minimalTest = '' } = result.report
  const minimal = [minimalTest, ...inputs.map((input) => input.minimal)].join('\n')
  const isSmall = minimal.replace(/\s/g, '').length <= (bug.most ?? Infinity)
  const verdict = !bug.culprit.test(minimal)
    ? 'misleading'
    : isSmall && (bug.says?.test(text) ?? true)
      ? 'ideal'
      : 'weak'
  return { verdict, text, project, result }
}
