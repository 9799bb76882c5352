import { beforeAll, describe, expect, test } from 'vitest'
import { gist, Project, runners, section, someOf } from './support/project.ts'

describe.each(someOf(runners, 'jest-30'))(
  '%s: a hostile candidate is unresolved, and the search goes on',
  (runner) => {
    let messages
    beforeAll(async () => {
      const project = new Project(runner, 'hostile').configure({ generalize: false })
      ;({ messages } = await project.run([], { env: { NODE_OPTIONS: '--max-old-space-size=400' } }))
    })

    test('one that timed out is not shown as passing', () => {
      expect(gist(messages['time-out of the runner'])).toBe('[13]')
      expect(section(messages['time-out of the runner'], 'Passes')).not.toBe('[]')
    })

    test.each([
      'endless loop',
      'endless loop after an await',
      'runaway regular expression',
      'promise that never settles',
      'stack overflow',
      'out of memory',
      'process.exit',
      'spy that is never restored',
      'calls of a mock',
      'fake timers that are never restored',
    ])('%s', (title) => expect(gist(messages[title])).toBe('[13]'))

    // Without the 7 these fail too, but misbehave on the way.
    test.each(['rejection left behind', 'timer left behind', ...(runner.startsWith('jest') ? [] : ['skip'])])(
      '%s',
      (title) => expect(gist(messages[title])).toBe('[7, 13]'),
    )
  },
)

describe.each(someOf(runners, 'vitest-4'))('%s: an unsteady test', (runner) => {
  let messages
  beforeAll(async () => {
    ;({ messages } = await new Project(runner, 'unsteady').run())
  })

  test.each([
    ['does not repeat', /not reduced: the test passed when it was run again, .* in 0 of 60 runs/],
    ['flaky on small inputs', /^\[(\d+, ){3}\d+\]$/],
    ['too large', /not reduced: numbers is too large: it has more than 2,000,000 values/],
    ['times out', /not reduced: the test failed by timing out/],
    ['waits', /^\[13\]$/],
    ['needs an earlier test', /5 → 1 earlier test/],
  ])('%s', (title, result) => expect(gist(messages[title])).toMatch(result))
})
