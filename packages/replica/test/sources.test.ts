import { mkdirSync, mkdtempSync, realpathSync, rmSync, symlinkSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { oldCopyOf } from '../src/sources.ts'

// A linked folder is the second spelling that every system has.
test('an old file is found by another spelling of its path, also once it is deleted', () => {
  const root = realpathSync.native(mkdtempSync(join(tmpdir(), 'sources-')))
  onTestFinished(() => rmSync(root, { recursive: true }))
  mkdirSync(join(root, 'src'))
  for (const name of ['changed.js', 'same.js']) writeFileSync(join(root, 'src', name), '')
  symlinkSync(join(root, 'src'), join(root, 'other'), 'junction')
  const files = { [join(root, 'src/changed.js')]: '0.js', [join(root, 'src/gone/deleted.js')]: '1.js' }

  const found = ['changed.js', 'gone/deleted.js', 'same.js'].map((name) =>
    oldCopyOf(join(root, 'other', name), files),
  )
  expect(found).toEqual(['0.js', '1.js', undefined])
})
