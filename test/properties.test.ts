import { beforeAll, describe, expect, test } from 'vitest'
import { gist, Project, runners, section, someOf } from './support/project.ts'

// Between them: fast-check 4.0, the latest 4 and 5, as CommonJS and as ES modules, and two copies in one file.
describe.each(someOf([...runners, 'vitest-5'], 'jest-30', 'vitest-5'))('%s', (runner) => {
  let messages
  let statuses
  let output
  const messageOf = (title) => Object.entries(messages).find(([name]) => name.startsWith(title))[1]
  beforeAll(async () => {
    const project = new Project(runner, 'properties').configure({ generalize: false })
    if (project.isJest) project.write({ 'test/connector.js': "export { fc, test } from '@fast-check/jest'" })
    ;({ messages, statuses, output } = await project.run())
  })

  test.each(['assert', 'test.prop'])('reduces through a chain: %s', (title) => {
    const message = messageOf(title)
    expect(gist(message)).toBe('[900]')
    expect(section(message, 'Add to examples')).toBe('[[900]]')
    expect(section(message, 'Fails with')).toMatch(/^RangeError: too heavy/)
    expect(message).toMatch(/seed: -?\d+, path: "/)
  })

  test('finds the property that failed, and shows both sides of its assertion', () => {
    const message = messageOf('asynchronous')
    expect(gist(message)).toBe('arguments[0]: [900]\narguments[1]: ⟨empty⟩')
    expect(section(message, 'Fails with')).toMatch(/actual: .*heavy: \[900\]/)
  })

  test("generates each candidate from its own run's arbitraries", () =>
    expect(gist(messageOf('an arbitrary'))).toBe('arguments[0]: {}\narguments[1]: [900]'))

  test('reduces what is drawn while the predicate runs', () => expect(gist(messageOf('gen'))).toBe('[1,900]'))

  test('replays the seed that failed', () => expect(gist(messageOf('a rare'))).toBe('77'))

  test("shows the scheduler's order", () =>
    expect(gist(messageOf('scheduler')).match(/promise::\w/g)).toEqual([
      'promise::a',
      'promise::c',
      'promise::b',
    ]))

  test('reduces an example', () => expect(gist(messageOf('examples'))).toBe('[123456]'))

  test("a wrapper and a hand-written generator work in the runner's sandbox, and report once", () => {
    const wrapped = output.split(/ FAIL |● /).find((block) => /^(.* > )?wrapped\n/.test(block))
    expect(wrapped.match(/Minimal input:\s+\[900\]/g)).toHaveLength(1)
    expect(gist(messages.wrapped)).toBe('[900]')
    expect(statuses['hand-written']).toBe('passed')
  })

  test('respects endOnFailure, and leaves a green property green', () => {
    expect(messageOf('endOnFailure')).not.toContain('boildown:')
    expect(statuses.green).toBe('passed')
  })
})
