/**
 * Drives Vitest's retry loop from inside a replica's worker. Changing a task is undocumented,
 * so this file is the one place that does it, and the version matrix holds it.
 */
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { withSlashes } from '@boildown/paths'
import { readLaunch } from '@boildown/protocol'
import { Agent, serveSources, type TestLoop } from '@boildown/replica'
import type * as Vitest from 'vitest'
import type { RunnerTask, RunnerTestCase, RunnerTestSuite } from 'vitest'
import type { VitestLaunch } from './launch.ts'

/** Vitest retries only a test that has an error. */
const ONCE_MORE = [{ message: 'once more' }]

/** The files of one task may share this worker. */
let started: Promise<Agent> | undefined

/** `importModule` imports as test code does. The bare name `vitest` could lead to another copy than the running one. */
export async function startAgent(
  importModule: (url: string) => Promise<unknown>,
  realm: typeof globalThis,
): Promise<void> {
  // Where Vitest leaves the set-up file to Node, `import` would take `C:` for the scheme of a URL.
  const load = (path: string): Promise<unknown> => importModule(pathToFileURL(path).href)
  const launch = readLaunch<VitestLaunch>()
  const vitest = (await load(join(launch.runner.distPath, 'index.js'))) as typeof Vitest
  const { vi } = vitest
  started ??= Agent.start(launch, {
    realm,
    takeSoftError: () => undefined,
    load: (path) => vi.importActual(withSlashes(path)),
    mocks: {
      clearAll: vi.clearAllMocks,
      usesFakeTimers: vi.isFakeTimers,
      useRealTimers: vi.useRealTimers,
      clearTimers: vi.clearAllTimers,
      fakeTime: () => vi.getMockedSystemTime()?.getTime(),
      setFakeTime: vi.setSystemTime,
    },
  })
  const agent = await started
  const { role, tests, sources } = agent.task
  // Packages that Vite leaves to Node are read by the worker itself.
  if (sources) serveSources(sources)
  for (const { property } of role === 'baseline' ? [] : tests) {
    if (property?.module) agent.properties.adopt(await load(property.module))
  }
  const loops = new Map<RunnerTestCase, TestLoop | undefined>()

  let isUnderWay = false
  let isRetry = false
  let isLooping = false
  muteUpdates(realm, () => isLooping)
  if (tests.some(({ property }) => property)) hideHooks(vitest, () => isRetry)

  vitest.beforeAll(function selectTests() {
    // biome-ignore lint/complexity/noArguments: the file is the first argument before 4.1, and then the second
    const file: RunnerTestSuite = [...arguments].find((each) => 'tasks' in each)
    skipAllBut(agent.select(testsIn(file).map(({ id }) => id)), file)
    for (const test of testsIn(file).filter(({ id }) => agent.isRed(id))) {
      Object.assign(test, { retry: Number.MAX_SAFE_INTEGER, repeats: 0 })
    }
  })

  vitest.beforeEach(async ({ task, onTestFinished, skip }) => {
    const test = task as RunnerTestCase
    // @fast-check/vitest calls every hook again for each value.
    if (isUnderWay) return
    if (agent.isDismissed) skip()
    isRetry = loops.has(test)
    if (!isRetry) loops.set(test, agent.loopFor(test.id))
    const [loop, { result }] = [loops.get(test), test]
    if (!loop || !result) return
    isUnderWay = isLooping = true
    Object.assign(result, { errors: undefined, attempts: [] })
    onTestFinished(async () => {
      isUnderWay = false
      const again = await loop.end({ errors: result.errors ?? [], skipped: result.state === 'skip' })
      isLooping = again
      Object.assign(result, {
        state: again ? 'fail' : 'pass',
        pending: false,
        errors: again ? ONCE_MORE : [],
      })
    }, 0)
    await loop.begin()
  }, 0)
}

/** The main process would work out the stack of each try's error, which takes a tenth of its time. */
function muteUpdates(realm: typeof globalThis, isMuted: () => boolean): void {
  const state: { rpc?: object } | undefined = Reflect.get(realm, '__vitest_worker__')
  if (!state?.rpc) return
  state.rpc = new Proxy(state.rpc, {
    get: (rpc, name) =>
      name === 'onTaskUpdate' && isMuted() ? async () => undefined : Reflect.get(rpc, name),
  })
}

/** On every try, @fast-check/vitest adds the hooks that it finds to those that it has kept from earlier tries. */
function hideHooks({ TestRunner }: Partial<typeof Vitest>, isHidden: () => boolean): void {
  const getSuiteHooks = TestRunner?.getSuiteHooks
  if (!getSuiteHooks) return
  TestRunner.getSuiteHooks = (suite) => ({
    ...getSuiteHooks(suite),
    ...(isHidden() && { beforeEach: [], afterEach: [] }),
  })
}

function testsIn(task: RunnerTask): RunnerTestCase[] {
  return task.type === 'test' ? [task] : task.tasks.flatMap(testsIn)
}

function skipAllBut(selected: Set<string>, task: RunnerTask): void {
  task.concurrent = false
  // An added test runs beside an `only`, too.
  task.mode = testsIn(task).some(({ id }) => selected.has(id)) ? 'run' : 'skip'
  if (task.type === 'suite') for (const child of task.tasks) skipAllBut(selected, child)
}
