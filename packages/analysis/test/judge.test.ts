import { expect, test } from 'vitest'
import { analyse } from './support/analyse.ts'

const story = "'the quick brown fox ~ jumps over the lazy dog'"
const list = "const list = ['apples', 'pears, ripe', 'plums']"

test.each([
  ['a crash', `text.words(${story})`, 'crash', { fails: 'a ~', passes: 'a', unresolved: '^' }],
  [
    'a crash behind a precondition',
    `const story = ${story}; expect(story.includes('x')).toBe(true); text.words(story)`,
    'crash',
    { fails: 'x~', passes: 'x', unresolved: '~' },
  ],
  [
    'a crash before an assertion that only the original meets',
    `expect(text.words(${story})).toHaveLength(10)`,
    'crash',
    { fails: '~', passes: 'a' },
  ],
  [
    'a list of errors',
    `expect(text.lint(${story}).errors).toEqual([])`,
    'errors',
    { fails: '^ ~', passes: 'a', unresolved: '^' },
  ],
  [
    'a round trip',
    `${list}; expect(text.decode(text.encode(list))).toEqual(list)`,
    'relation',
    { fails: ['a,b'], passes: ['a'], unresolved: [''] },
  ],
  [
    'a wrong piece of output',
    `expect(text.shout("it's a lovely day for a walk")).toBe("It's A Lovely Day For A Walk")`,
    'fixed',
    { fails: "'s", passes: 'day', unresolved: "'S" },
  ],
])('judges the candidates of %s', async (_, body, kind, candidates) => {
  const analysis = await analyse(body)
  const verdicts = []
  for (const candidate of Object.values(candidates)) verdicts.push(await analysis.judge(candidate))
  expect([analysis.kind, verdicts]).toEqual([kind, Object.keys(candidates)])
})

test.each(['expected', 'output', 'items'])('a round trip of the field %s is a relation', async (key) => {
  const body = `${list}; const row = JSON.parse(JSON.stringify({ ${key}: list }))
    expect(text.decode(text.encode(row.${key}))).toEqual(row.${key})`
  expect((await analyse(body)).kind).toBe('relation')
})

test.each([
  [
    'a matcher with no argument on two outputs',
    `const story = ${story}; expect([text.shout(story), text.tokenize(story)]).toBeNaN()`,
  ],
  [
    'a part of what the code made from an input and a callback',
    `expect(text.mount(${story}, (props) => ({ props })).first).toBeNull()`,
  ],
])('%s is a fixed expectation', async (_, body) => expect((await analyse(body)).kind).toBe('fixed'))
