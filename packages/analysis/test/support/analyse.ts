/** Takes a red test from its source to its diagnosis and its verdicts. Only this file reaches into the replica. */
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { evaluateAll, reduceFailure, startSession } from '@boildown/driver'
import { describeError, hintFromText } from '@boildown/failure'
import { afterAll, vi } from 'vitest'
import { TestExecutor } from '../../../replica/src/executor/executor.ts'
import { analyseInputs, traceFailure } from '../../../replica/src/targets/analyse.ts'
import { chooseOracle } from '../../../replica/src/targets/oracle.ts'
import { contentOf, describeInputs, diagnose, regressionTestFor } from '../../src/index.ts'
import { loadTestFile, root } from './test-file.ts'

// The fixtures read files by relative paths, write temporary ones, and replace `fetch`.
const home = process.cwd()
const scratch = mkdtempSync(join(tmpdir(), 'boildown-analysis-'))
process.chdir(root)
vi.stubEnv('TMPDIR', scratch)
vi.stubGlobal('fetch', undefined)
afterAll(() => {
  process.chdir(home)
  vi.unstubAllEnvs()
  vi.unstubAllGlobals()
  rmSync(scratch, { recursive: true })
})

export const port = {
  realm: globalThis,
  takeSoftError: () => undefined,
  mocks: {
    clearAll: vi.clearAllMocks,
    usesFakeTimers: vi.isFakeTimers,
    useRealTimers: vi.useRealTimers,
    clearTimers: vi.clearAllTimers,
    fakeTime: () => vi.getMockedSystemTime()?.getTime(),
    setFakeTime: vi.setSystemTime,
  },
}

/**
 * Loads a file of test/fixtures/shapes/test, or `source` as if it stood there.
 * Only the file that was opened last can be analysed.
 */
export function open(file, source) {
  const executor = new TestExecutor(port, undefined)
  const testFile = join(root, 'test', file)
  const { tests, skipped } = loadTestFile(testFile, source)
  return {
    titles: [...tests.keys()],
    skipped,
    analyse: (title) => findingsOf(executor, testFile, tests.get(title)),
  }
}

/** Analyses a test with this body. `text` and `shop` are the code under test. */
export function analyse(body, before = '') {
  const imports = "import * as shop from '../src/shop.js'\nimport * as text from '../src/text.js'"
  return open('inline.test.ts', `${imports}\n${before}\ntest('red', async () => {\n${body}\n})`).analyse(
    'red',
  )
}

async function findingsOf(executor, testFile, runTest) {
  const { trace, errors } = await executor.trace(runTest, [])
  if (errors.length === 0) throw new Error('the test is green')
  const message = describeError(errors[0])
  const context = { executor, port, channel: { notify() {} }, launch: { options: { timeLimit: 0 } } }
  const work = { context, runTest, test: { message, milliseconds: 0 }, start: { stopAt: Infinity } }
  const analysis = await analyseInputs(work, await traceFailure(work))
  const { diagnosis = diagnose(trace, errors[0], process.env), plan, substitution, reason } = analysis
  const inputs = describeInputs(diagnosis.inputs, root)
  const passedOver = [...diagnosis.passedOver].map(([flow, rule]) => [rule, contentOf(flow)])
  const found = { message, kind: diagnosis.kind, inputs, passedOver, reason }
  if (!substitution) return found

  const options = { seed: 0, generalize: false, hint: () => hintFromText(message) }
  const sessionOn = (values) =>
    startSession(
      inputs.map((input, index) => ({ ...input, value: values[index] })),
      options,
    )
  const originals = inputs.map(({ value }) => value)
  const run = async (trial) => ({
    ...(await executor.runCandidate(runTest, plan, substitution, trial.values())),
    input: trial.text(),
  })
  const oracle = chooseOracle({ diagnosis, run }, await run(sessionOn(originals).original), {
    unavailable: 'needs a baseline',
  })
  if (typeof oracle === 'string') return { ...found, reason: oracle }
  return {
    ...found,
    /** The verdict on a candidate, with one value for each input. */
    judge: async (...values) => (await oracle.judge(sessionOn(values).original)).verdict,
    /** Each minimal input, as a report shows it, and the test to keep. */
    async reduce() {
      const target = { inputs, session: sessionOn(originals), isWeak: oracle.isWeak }
      const trials = reduceFailure(target, { graceMs: Infinity })
      const { code, outcome } = await evaluateAll(trials, ({ trial }) => oracle.judge(trial))
      if (code) throw new Error(code)
      const minimal = outcome.inputs
      const examples = [{ values: () => minimal.map((input) => input.value()) }]
      const given = { ...analysis, testFile, realm: globalThis, inputs, examples }
      return {
        shown: minimal.map(({ shown }) => shown),
        testToKeep: oracle.isWeak ? undefined : regressionTestFor(given),
      }
    },
  }
}
