/** What can be cut from a test, with no baseline. Each result is also run as it is printed. */
import { join } from 'node:path'
import { evaluateAll, reduceFailure } from '@boildown/driver'
import { describeError } from '@boildown/failure'
import { expect, test } from 'vitest'
import { TestExecutor } from '../../replica/src/executor/executor.ts'
import {
  diagnose,
  isInvariant,
  judgeAlone,
  partsOf,
  planFor,
  readScript,
  SmallerTest,
  sourceOfSteps,
  startSteps,
} from '../src/index.ts'
import { port } from './support/analyse.ts'
import { loadTestFile, root } from './support/test-file.ts'

const file = join(root, 'test/inline.test.ts')

/** `shut` throws once an id has been put twice. */
Object.assign(globalThis, {
  Box: class Box {
    items = []
    put(...items) {
      this.items.push(...items)
      return this
    }
    tag() {
      return this
    }
    shut() {
      const ids = this.items.map((item) => item?.id ?? item)
      if (new Set(ids).size < ids.length) throw new TypeError('twice')
    }
  },
})

async function trace(body, before = '') {
  const source = `${before}\ntest('red', async () => {\n${body.replace(/^/gm, '  ')}\n})`
  const executor = new TestExecutor(port, undefined)
  const runTest = loadTestFile(file, source).tests.get('red')
  const traced = await executor.trace(runTest, [])
  const diagnosis = { ...diagnose(traced.trace, traced.errors[0], {}), inputs: [] }
  return {
    ...traced,
    executor,
    runTest,
    diagnosis,
    script: readScript(traced.reached, diagnosis.call, source),
  }
}

async function smallest(body, before) {
  const { executor, runTest, diagnosis, script, trace: red } = await trace(body, before)
  const plan = { ...planFor(diagnosis, red), skipped: [] }
  const search = { control: 'wanted', leastLost: 0, closed: [], engine: { seed: 0 } }
  const session = startSteps(new SmallerTest(script, partsOf(script)), search, sourceOfSteps)
  async function run(trial) {
    executor.edit(trial.values()[0])
    return { ...(await executor.runCandidate(runTest, plan)), input: trial.text() }
  }
  const original = await run(session.original)
  const { report } = await evaluateAll(
    reduceFailure({ inputs: [], session }, { graceMs: Infinity }),
    async ({ trial }) => ({
      verdict: judgeAlone(await run(trial), original, diagnosis),
    }),
  )
  expect((await trace(report.minimalTest)).errors.map(describeError)).toEqual(['TypeError: twice'])
  return report.minimalTest
}

const box = 'const box = new Box()'

test.each([
  [
    'statements',
    `${box}\nbox.put(1)\nbox.put(2) // two\nbox.put(1)\nbox.shut()\nbox.put(3)`,
    `${box}\nbox.put(1)\nbox.put(1)\nbox.shut()`,
  ],
  [
    'links',
    'new Box()\n  .put(1)\n  .tag()\n  .put(2)\n  .put(1)\n  .shut()',
    'new Box().put(1).put(1).shut()',
  ],
  [
    'a declaration with its uses',
    `${box}\nconst { items: [first] } = new Box().put(5)\ninterface Id { id: number }\nbox.put(first)\nconst id = 1 as number\nbox.put(id, id)\nbox.shut()`,
    `${box}\nconst id = 1 as number\nbox.put(id, id)\nbox.shut()`,
  ],
  [
    'statements of a block',
    `${box}\ntry {\n  await box.put(2)\n  await box.put(1, 1)\n} finally {\n  box.tag()\n}\nbox.shut()`,
    `${box}\ntry {\n  await box.put(1, 1)\n} finally {}\nbox.shut()`,
  ],
  [
    'items of a loop',
    `${box}\nfor (const id of [3, 4, 5, 4]) box.put(id)\nbox.shut()`,
    `${box}\nfor (const id of [4, 4]) box.put(id)\nbox.shut()`,
  ],
  [
    'turns of a loop',
    `${box}\nfor (let n = 0; n < 9; n++) box.put(1)\nbox.shut()`,
    `${box}\nfor (let n = 0; n < 2; n++) box.put(1)\nbox.shut()`,
  ],
  [
    'the matcher of an earlier assertion whose subject is needed',
    `${box}\nbox.put(2)\nexpect(box.put(1).items).toEqual([2, 1])\nbox.put(1)\nbox.shut()`,
    `${box}\nbox.put(1).items\nbox.put(1)\nbox.shut()`,
  ],
  [
    'literals, so that equal ids stay equal, in the same quotes',
    `${box};\nbox.put({ id: "order-2024-000731" });\nbox.put("order-2024-000731");\nbox.shut();`,
    `${box};\nbox.put({ id: "a" });\nbox.put("a");\nbox.shut();`,
  ],
  [
    'a line that guards itself with a semicolon',
    `${box}\nbox.tag()\n;[1, 1].map((id) => box.put(id))\nbox.shut()`,
    `${box}\n;[1, 1].map((id) => box.put(id))\nbox.shut()`,
  ],
  [
    'nothing inside a while',
    `${box}\nlet n = 2\nwhile (n) {\n  box.put(1)\n  box.tag()\n  n--\n}\nbox.tag()\nbox.shut()`,
    `${box}\nlet n = 2\nwhile (n) {\n  box.put(1)\n  box.tag()\n  n--\n}\nbox.shut()`,
  ],
])('cuts %s', async (_, body, wanted) => expect(await smallest(body)).toBe(wanted))

test('a variable that a hook assigns is never left over from the last run', async () => {
  const hook = 'let box\nbeforeEach(() => {\n  box = new Box()\n  box.put(7)\n  box.put(1)\n})'
  expect(await smallest('box.put(1)\nbox.shut()', hook)).toBe(`${box}\nbox.put(1)\nbox.put(1)\nbox.shut()`)
})

test.each([
  [
    'a hook that is not needed goes',
    'let box\nbeforeEach(() => {\n  box = new Box()\n})',
    `${box}\nbox.tag()\nbox.put(1, 1)\nbox.shut()`,
    `${box}\nbox.put(1, 1)\nbox.shut()`,
  ],
  [
    'the test gets a block of its own',
    'let box, items\nbeforeEach(() => {\n  box = new Box().put(1)\n  items = box.items\n})',
    `${box}\nbox.tag()\nbox.put(1, ...items)\nbox.shut()`,
    `${box}.put(1)\nconst items = box.items\n{\n  ${box}\n  box.put(1, ...items)\n  box.shut()\n}`,
  ],
])("where a test declares a hook's variable anew, %s", async (_, hook, body, wanted) =>
  expect(await smallest(body, hook)).toBe(wanted),
)

test.each([
  [
    'two readings of one object',
    'box.put(1, 1)\nexpect(new Set(box.items).size).toBe(box.items.length)',
    true,
  ],
  [
    'a value that was saved earlier',
    'const before = box.items.length\nbox.put(1)\nexpect(box.items.length).toBe(before)',
    false,
  ],
  [
    'a model that is changed in step',
    'const model = []\nbox.put(1)\nmodel.push(2)\nexpect(box.items).toEqual(model)',
    false,
  ],
  ['a constant', 'box.put(1)\nexpect(box.items).toEqual([2])', false],
])('whether an assertion holds for any steps: %s', async (_, body, wanted) => {
  expect(isInvariant((await trace(`${box}\n${body}`)).script)).toBe(wanted)
})
