import emojis from 'emojilib/emojis.json'
import { flatten, unflatten } from 'flat'
import { expect, test } from 'vitest'

test('every emoji survives flattening', () => {
  const restored = unflatten(flatten(emojis))
  for (const name of Object.keys(emojis)) expect(Object.hasOwn(restored, name)).toBe(true)
})
