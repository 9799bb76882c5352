import { posix, win32 } from 'node:path'
import { expect, test } from 'vitest'
import { pathInside, withoutRoot } from '../src/run/job-paths.ts'

const root = 'C:\\Users\\A B\\Temp\\1-job'

test.each(['D:\\app\\a.ts', '\\\\server\\share\\a.ts'])('%s has a place in a job, and comes back', (path) => {
  const inside = pathInside(root, path, win32)
  expect(win32.relative(root, inside)).toMatch(/^(?:D\\app|server\\share)\\a\.ts$/)
  expect(withoutRoot(`at f (${inside}:1:2)`, root, win32)).toBe(`at f (${path}:1:2)`)
})

test.each([
  ['c:/Users/A B/Temp/1-job/D/app/a.ts', 'D:/app/a.ts'],
  ['file:///C:/Users/A%20B/Temp/1-job/D/app/a.ts', 'file:///D:/app/a.ts'],
  ['"C:\\\\Users\\\\A B\\\\Temp\\\\1-job\\\\D\\\\a.ts"', '"D:\\\\a.ts"'],
])("%s is given back as the user's path", (printed, wanted) => {
  expect(withoutRoot(printed, root, win32)).toBe(wanted)
})

test('so is a URL on other systems', () => {
  expect(withoutRoot('file:///my%20tmp/1/w/a.js /my tmp/1/w', '/my tmp/1', posix)).toBe('file:///w/a.js /w')
})
