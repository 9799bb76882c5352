/**
 * Drives jest-circus's retry loop. Changing its state is undocumented, so this file is the one place
 * that does it, and the version matrix holds it.
 */
import type { Agent, TestLoop } from '@boildown/replica'
import type { Circus } from '@jest/types'
import type { Environment } from './internals.ts'
import { testIds } from './launch.ts'

const RETRY_TIMES = Symbol.for('RETRY_TIMES')
const WAIT_BEFORE_RETRY = Symbol.for('WAIT_BEFORE_RETRY')
/** Jest maps the stack of each error that it holds to the source, which takes longer than most tests. */
const ONCE_MORE = new Error('once more')

type Entry = Circus.DescribeBlock | Circus.TestEntry

export function driveCircus(environment: Environment, agent: Agent): void {
  let ids = new Map<Circus.TestEntry, string>()
  const ownBlocks = new Set<Circus.DescribeBlock>()
  let loop: TestLoop | undefined
  let thrown: unknown[] = []

  async function handle(event: Circus.Event, state: Circus.State): Promise<void> {
    if (event.name === 'run_start') {
      ids = idsIn(state)
      select(state, ids, agent.select([...ids.values()]), agent.task.order ?? [])
      for (const [test, id] of ids) if (agent.isRed(id)) ownBlocks.add(isolate(test))
    } else if (event.name === 'run_describe_start') {
      const [test] = event.describeBlock.children
      const isOwn = ownBlocks.has(event.describeBlock) && test?.type === 'test' && test.errors.length === 0
      loop = isOwn ? agent.loopFor(ids.get(test) ?? '') : undefined
      Reflect.set(environment.global, RETRY_TIMES, isOwn ? Number.MAX_SAFE_INTEGER : 0)
      Reflect.set(environment.global, WAIT_BEFORE_RETRY, 0)
    } else if (event.name === 'test_start' && !loop && agent.isDismissed) {
      event.test.mode = 'skip'
    } else if (event.name === 'test_start') {
      thrown = []
      await loop?.begin()
    } else if (event.name === 'test_fn_failure' || event.name === 'hook_failure') {
      // By `test_done`, Jest has rewritten the errors of node:assert.
      thrown.push(event.error)
      if (loop) event.test?.errors.fill(ONCE_MORE)
    } else if (event.name === 'test_done' && loop) {
      const { test } = event
      const recorded = test.errors.map((error) => (Array.isArray(error) ? (error[0] ?? error[1]) : error))
      const again = await loop.end({ errors: thrown.length > 0 ? thrown : recorded })
      test.errors = again ? [ONCE_MORE] : []
      test.retryReasons = []
      // Jest 30 would fail the next candidate for a rejection that this one left behind.
      test.unhandledRejectionErrorByPromise?.clear()
      if (!again) loop = undefined
    }
  }

  listen(environment, handle)
}

/** Runs these tests once each, in this order, for the state that they leave. */
export function runOnly(environment: Environment, tests: string[]): void {
  listen(environment, (event, state) => {
    if (event.name === 'run_start') select(state, idsIn(state), new Set(tests), tests)
  })
}

function listen(environment: Environment, handle: NonNullable<Environment['handleTestEvent']>): void {
  const own = environment.handleTestEvent?.bind(environment)
  environment.handleTestEvent = async (event, state) => {
    await own?.(event, state)
    await handle(event, state)
  }
}

function idsIn({ rootDescribeBlock }: Circus.State): Map<Circus.TestEntry, string> {
  const tests = testsIn(rootDescribeBlock)
  return new Map(testIds(tests.map(titlesOf)).map((id, index) => [tests[index] as Circus.TestEntry, id]))
}

function select(state: Circus.State, ids: Map<Entry, string>, selected: Set<string>, order: string[]): void {
  const places = new Map(order.map((id, index) => [id, index]))
  const placeOf = (entry: Entry): number =>
    testsIn(entry).reduce(
      (first, test) => Math.min(first, places.get(ids.get(test) ?? '') ?? first),
      order.length,
    )
  function visit(entry: Entry): void {
    if (!testsIn(entry).some((test) => selected.has(ids.get(test) ?? ''))) entry.mode = 'skip'
    if (entry.type === 'test') entry.concurrent = false
    else for (const child of entry.children.sort((a, b) => placeOf(a) - placeOf(b))) visit(child)
  }
  // An added test runs beside an `only` or a name filter, too.
  Object.assign(state, { hasFocusedTests: false, testNamePattern: undefined })
  visit(state.rootDescribeBlock)
}

function testsIn(entry: Entry): Circus.TestEntry[] {
  return entry.type === 'test' ? [entry] : entry.children.flatMap(testsIn)
}

function titlesOf({ name, parent }: Entry): string[] {
  return parent ? [...titlesOf(parent), name] : []
}

/** Retries wait for the end of their block, so a red test gets a block of its own. Its hooks stay its parent's. */
function isolate(test: Circus.TestEntry): Circus.DescribeBlock {
  const { parent } = test
  const block: Circus.DescribeBlock = { ...parent, parent, hooks: [], children: [test] }
  parent.children[parent.children.indexOf(test)] = block
  return block
}
