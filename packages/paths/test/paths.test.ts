import { posix, win32 } from 'node:path'
import { isInside, nativePath, relativePath, withoutStream, withSlashes } from '@boildown/paths'
import { describe, expect, test } from 'vitest'

describe('on Windows', () => {
  test.each([
    'C:\\My Files\\é.js',
    'c:\\My Files\\é.js',
    'C:/My Files/é.js',
    'C:/My Files\\src/../é.js',
    'file:///c:/My%20Files/%C3%A9.js',
    'file:///C:/My%20Files/é.js?t=1',
  ])('%s is one file', (name) => expect(nativePath(name, win32)).toBe('C:\\My Files\\é.js'))

  test.each(['//host/share/a.js', 'file://host/share/a.js'])('%s is on a share', (name) =>
    expect(nativePath(name, win32)).toBe('\\\\host\\share\\a.js'),
  )

  test.each(['node:fs', 'src/a.js', '<anonymous>', 'file:///home/a.js'])('%s stays', (name) =>
    expect(nativePath(name, win32)).toBe(name),
  )

  test.each([
    ['c:\\app\\src\\a.js', 'src/a.js', true],
    ['C:\\app\\..a\\b.js', '..a/b.js', true],
    ['C:\\APP', '', true],
    ['C:\\apple\\a.js', '../apple/a.js', false],
    ['D:\\app\\a.js', 'D:/app/a.js', false],
  ])('%s from C:/app', (file, way, inside) => {
    expect([relativePath('C:/app', file, win32), isInside('C:/app', file, win32)]).toEqual([way, inside])
  })

  test.each([
    ['\\\\?\\C:\\app\\a.txt:b', '\\\\?\\C:\\app\\a.txt'],
    ['a.txt:b:$DATA', 'a.txt'],
    ['C:\\app\\a.txt', 'C:\\app\\a.txt'],
    ['C:a.txt', 'C:a.txt'],
  ])('%s belongs to %s', (name, file) => expect(withoutStream(name, win32)).toBe(file))
})

test('elsewhere, a backslash and a colon are part of a name', () => {
  expect(nativePath('file:///app/a%20b.js', posix)).toBe('/app/a b.js')
  expect(withSlashes('/app/a\\b.js', posix)).toBe('/app/a\\b.js')
  expect(relativePath('/app', '/app/a\\b.js', posix)).toBe('a\\b.js')
  expect(withoutStream('/app/a:b', posix)).toBe('/app/a:b')
})
