import { describe, expect, test } from 'vitest'
import { analyse, open } from './support/analyse.ts'

const story = 'the quick brown fox ~ jumps over the lazy dog'
const before = `import assert from 'node:assert'
const story = '${story}'`
const valuesOf = ({ inputs }) => inputs.map(({ value }) => value)

describe('follows the input through', () => {
  test.each([
    ['a pattern', 'const { a: [first] } = { a: [story] }; text.words(first)'],
    ['a field that is set later', 'const box = {}; box.content = story; text.words(box.content)'],
    ['a helper that returns it', 'const same = (value) => value; text.words(same(story))'],
    ['a helper that wraps it', 'const run = (part) => text.words(`(${part})`); run(story)'],
    ['a condition', "text.words(story.length > 0 ? story : 'other')"],
    ['a promise', 'text.words(await Promise.resolve(story))'],
    ['a copy', 'text.words(String(story).trim())'],
    ['bytes', 'text.wordsOfBytes(Buffer.from(story))'],
  ])('%s', async (_, body) => {
    const analysis = await analyse(body, before)
    expect(valuesOf(analysis)).toEqual([story])
    expect([await analysis.judge('~'), await analysis.judge('a')]).toEqual(['fails', 'passes'])
  })
})

test('takes an input as it was before the code under test changed it', async () =>
  expect(valuesOf(await analyse('shop.sortInPlace([50, 13, 40, 30, 20, 10])'))).toEqual([
    [50, 13, 40, 30, 20, 10],
  ]))

test.each([
  ['module variable', { name: 'story', origin: undefined }],
  ['file in a helper', { origin: 'test/data/story.txt' }],
  ['imported JSON', { name: 'importedOrder', origin: 'test/data/order.json' }],
  ['each table', { name: 'row.text' }],
])('names the input of: %s', async (title, described) =>
  expect((await open('found.test.js').analyse(title)).inputs).toMatchObject([described]),
)

describe('passes over a value', () => {
  const nine = Array.from({ length: 9 }, (_, index) => `'a text of some length, ${index}'`)
  test.each([
    ['tooSmall', "text.refuse('fifteen letters')", 0],
    ['url', "text.refuse('https://example.com/a/page')", 0],
    ['path', "text.refuse('some/folder/notes.txt')", 0],
    ['eventField', 'const fire = { click: text.refuse }; fire.click({ clientX: 100, clientY: 200 })', 0],
    ['notData', 'text.refuse({ onStart() {}, onEnd() {} })', 0],
    ['takesNoInput', 'const page = { getByText: text.words }; page.getByText(story)', 0],
    ['builderSetting', "text.pair(story + '<', text.shout('b') + '> and some more words')", 2],
    ['madeByCodeUnderTest', 'text.print(text.tokenize(story))', 1],
    ['madeFromInput', 'text.words(story.trim())', 1],
    ['tooManyInputs', `text.refuse(${nine})`, 8],
    ['optionsMustStay', 'text.words(text.render(text.render(story, { width: 1 }), { width: 2 }))', 1],
    ['optionsAlone', "text.render('~', { strict: true })", 0],
    ['fromEnvironment', "vi.stubEnv('NOTE', 'zq8 kv3 wn5 xj2 pf7'); text.refuse(process.env.NOTE)", 0],
    ['onOneSideOnly', "expect(text.shout(story) + text.shout('another long sentence')).toBe(story)", 1],
    ['expectedValue', "const same = assert.equal.bind(null); same(story, 'another long sentence')", 1],
  ])('by the rule %s', async (rule, body, count) => {
    const { inputs, passedOver } = await analyse(body, before)
    expect(passedOver.map(([id]) => id)).toContain(rule)
    expect(inputs).toHaveLength(count)
  })

  test('by no rule, when it is the input', async () =>
    expect(await analyse("text.refuse('sixteen letters.')")).toMatchObject({ inputs: [{}], passedOver: [] }))
})

test.each(['options', 'record'])('settings named %s only lose keys', async (name) => {
  const { inputs } = await analyse(
    `const ${name} = { strict: true, width: 80 }; text.render(story, ${name})`,
    before,
  )
  expect(inputs).toMatchObject([{ name: 'story' }, { name, keysOnly: true }])
})

test('declines an input that code before the test has used up', async () => {
  const { reason } = await analyse(
    'text.words(joined)',
    `${before}\nconst tokens = text.tokenize(story)\nconst joined = \`\${tokens[4].word}\``,
  )
  expect(reason).toMatch(/before the test/)
})

test('a literal that is evaluated again, as at each render, is one input', async () => {
  const analysis = await analyse(`
    const render = () => text.shout('a long sentence with a ~ in it')
    text.words([render(), render(), render()].slice(1).join(''))`)
  expect(valuesOf(analysis)).toEqual(['a long sentence with a ~ in it'])
  expect([await analysis.judge('~'), await analysis.judge('a')]).toEqual(['fails', 'passes'])
})

test("a candidate holds the callbacks of its own run, and not the traced run's", async () => {
  const analysis = await analyse(`
    let isOpen = true
    const options = { lines: ['a first line', 'a second ~ line'], on: { line: () => isOpen } }
    try { text.emit(options) } finally { isOpen = false }`)
  const [{ on }] = valuesOf(analysis)
  const verdicts = [await analysis.judge({ lines: ['~'], on }), await analysis.judge({ lines: ['a'], on })]
  expect(verdicts).toEqual(['fails', 'passes'])
})

test('the answer of a mock is the input, also of a call that takes a callback', async () => {
  const analysis = await analyse(
    'const read = vi.fn(); read.mockReturnValue(story); text.wordsFrom(read)',
    before,
  )
  expect(valuesOf(analysis)).toEqual([story])
})
