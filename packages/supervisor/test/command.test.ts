import { resolve } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { commandFor } from '../src/order/command.ts'

const file = {
  testFile: resolve('boxes.test.js'),
  ran: [{ id: '1', name: 'sorts' }],
  command: (files) => ['vitest', 'run', ...files],
}

test('npx starts the runner', () => {
  expect(commandFor(file, [[file, ['1']]])).toBe('npx vitest run boxes.test.js -t sorts')
})

test("Yarn starts the runner under Plug'n'Play", () => {
  process.versions.pnp = '3'
  onTestFinished(() => {
    delete process.versions.pnp
  })
  expect(commandFor(file, [[file, ['1']]])).toBe('yarn vitest run boxes.test.js -t sorts')
})
