import { expect, test } from 'vitest'
import { startSession } from '../src/session/value-session.ts'
import { range } from './session-driver.ts'

const source = range(12, (n) => `function f${n}(x) {\n  return x.items[${n}] + 'no. ${n}'\n}\n`).join('')
const rows = range(30, (n) => ({ id: n, tags: ['new', `tag ${n}`], price: 7 * n }))

test.each([
  ['source', source, (text) => /return .*\[\d\d\]/.test(text)],
  ['source, with gtr*', source, (text) => /return .*\[\d\d\]/.test(text), 'gtr*'],
  ['a value', rows, (list) => list.some((row) => row?.price > 100 && row.tags?.length > 0)],
])(
  'a speculative search started at any moment foresees the trials on %s, and changes none',
  (_, value, fails, algorithm = 'auto') => {
    const answer = (trial) => (fails(...trial.values()) ? 'fails' : 'passes')
    const start = (speculative) =>
      startSession([{ name: 'input', value }], { seed: 1, generalize: true, algorithm, speculative })
    function follow(search, onTrial = () => {}) {
      const keys = []
      for (let step = search.next(); !step.done; step = search.next(answer(step.value))) {
        onTrial(keys.length)
        keys.push(step.value.key)
      }
      return keys
    }

    const alone = follow(start(false).search)
    const session = start(true)
    const repeated = []
    const withSpeculation = follow(session.search, (position) => {
      if (position % 23 !== 0) return
      const foreseen = follow(session.speculate())
      expect(foreseen).toEqual(alone.slice(-foreseen.length))
      repeated.push(foreseen.length - (alone.length - position))
    })

    expect(withSpeculation).toEqual(alone)
    expect(Math.min(...repeated)).toBeGreaterThanOrEqual(0)
    // It skips what is finished, and so never repeats all that went before.
    expect(repeated.at(-1)).toBeLessThan(23 * (repeated.length - 1))
  },
)
