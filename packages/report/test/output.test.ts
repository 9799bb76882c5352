import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { basename, join } from 'node:path'
import { describe, expect, onTestFinished, test } from 'vitest'
import { appendReport, formatDeclined, saverFor, takeReport } from '../src/index.ts'

describe('appendReport', () => {
  const changed = () => {
    const error = new Error('old')
    void error.stack
    return Object.assign(error, { message: 'new' })
  }

  test.each([
    ['an error', () => new Error('boom $&')],
    ['an empty message', () => new Error()],
    ['a message that is part of the name', () => new TypeError('Type')],
    ['a message that changed', changed],
    ['a message behind a getter', () => new DOMException('boom')],
    ['a serialised error', () => ({ message: 'boom', stack: 'Error: boom\n    at f (a.js:1:2)' })],
  ])('puts the report before the frames of %s', (_, make) => {
    const error = make()
    const { message } = error
    appendReport(error, 'REPORT')
    expect(error.message).toBe(`${message}\n\nREPORT\n`)
    expect(error.stack).toContain(`${error.message}\n    at `)
    expect(error.stack.split('REPORT')).toHaveLength(2)
  })
})

test('takeReport undoes appendReport', () => {
  const error = new Error('boom\n\nand more')
  const { message, stack } = error
  const text = `${formatDeclined('why')}\n\nand on`
  expect(takeReport(error)).toBeUndefined()
  appendReport(error, text)
  expect([takeReport(error), error.message, error.stack]).toEqual([text, message, stack])
})

describe('a saved file', () => {
  const saveOutput = (folder, content, extension) => saverFor(folder, 'a test')(content, extension, 'input')

  function scratch() {
    const folder = mkdtempSync(join(tmpdir(), 'boildown-save-'))
    onTestFinished(() => rmSync(folder, { recursive: true }))
    return folder
  }

  test.each([
    ['Cart > adds 2 items', 'input-cart-adds-2-items'],
    ['../../a.test.js; rm *', 'input-a-test-js-rm'],
    ['größe 大小', 'input-größe-大小'],
    ['word '.repeat(50), `input${'-word'.repeat(8)}`],
    ['x'.repeat(500), `input-${'x'.repeat(43)}`],
  ])('is named for its test: %#', (name, start) => {
    expect(basename(saverFor(scratch(), name)('text', 'js', 'input'))).toBe(`${start}-982d9e3e.js`)
  })

  test('writes by content into a folder that ignores itself', () => {
    const folder = join(scratch(), 'out')
    const path = saveOutput(folder, 'text', 'js')
    expect(readFileSync(path, 'utf8')).toBe('text')
    expect(saveOutput(folder, 'text', 'js')).toBe(path)
    expect(readFileSync(join(folder, '.gitignore'), 'utf8')).toBe('*\n')
  })

  test("does not hide the user's files from git, and never throws", () => {
    const folder = scratch()
    writeFileSync(join(folder, 'mine.txt'), '')
    expect(saveOutput(folder, 'text', 'js')).toBeDefined()
    expect(existsSync(join(folder, '.gitignore'))).toBe(false)
    expect(saveOutput(join(folder, 'mine.txt'), 'text', 'js')).toBeUndefined()
  })
})
