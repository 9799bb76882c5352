import { join, resolve } from 'node:path'
import { pathToFileURL } from 'node:url'
import { describePlace } from '@boildown/failure'
import { expect, test } from 'vitest'

const root = resolve('/Program Files (x86)/é 100%')
const file = join(root, 'src', 'a.js')

test.each([
  [`${file}:3:7`, 'src/a.js:3:7'],
  [`async ${file}:3:7`, 'src/a.js:3:7'],
  [`parse (${file}:3:7)`, 'parse (src/a.js:3:7)'],
  [`${pathToFileURL(file)}:3:7`, 'src/a.js:3:7'],
  [`parse (${pathToFileURL(file)}:3:7)`, 'parse (src/a.js:3:7)'],
])('reads the frame %s', (frame, place) => {
  expect(describePlace({ stack: `Error: no\n    at ${frame}` }, root)).toBe(place)
})
