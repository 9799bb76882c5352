import { execFile } from 'node:child_process'
import { readdirSync } from 'node:fs'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { expect, test } from 'vitest'
import { cleanEnvironment, repository, someOf } from './support/project.ts'

test.each(someOf(readdirSync(join(repository, 'examples')), 'steps'))(
  'the demo shows a report for examples/%s',
  async (name) => {
    const env = { ...cleanEnvironment(), NO_COLOR: '1' }
    const { stdout } = await promisify(execFile)(process.execPath, ['scripts/demo.mjs', name], {
      cwd: repository,
      env,
    })
    expect(stdout).toMatch(/boildown: .* → [\d,]+ characters? in \d+ runs/)
  },
)
