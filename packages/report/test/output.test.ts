import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { describe, expect, onTestFinished, test } from 'vitest'
import { appendReport, saveOutput } from '../src/index.ts'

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

describe('saveOutput', () => {
  function scratch() {
    const folder = mkdtempSync(join(tmpdir(), 'boildown-save-'))
    onTestFinished(() => rmSync(folder, { recursive: true }))
    return folder
  }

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
