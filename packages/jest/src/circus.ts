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
  const ids = new Map<Circus.TestEntry, string>()
  const ownBlocks = new Set<Circus.DescribeBlock>()
  let loop: TestLoop | undefined
  let thrown: unknown[] = []

  async function handle(event: Circus.Event, state: Circus.State): Promise<void> {
    if (event.name === 'run_start') {
      const tests = testsIn(state.rootDescribeBlock)
      for (const [index, id] of testIds(tests.map(titlesOf)).entries())
        ids.set(tests[index] as Circus.TestEntry, id)
      const selected = agent.select([...ids.values()])
      // An added test runs beside an `only` or a name filter, too.
      Object.assign(state, { hasFocusedTests: false, testNamePattern: undefined })
      skipAllBut((test) => selected.has(ids.get(test) ?? ''), state.rootDescribeBlock)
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

  const own = environment.handleTestEvent?.bind(environment)
  environment.handleTestEvent = async (event, state) => {
    await own?.(event, state)
    await handle(event, state)
  }
}

function testsIn(entry: Entry): Circus.TestEntry[] {
  return entry.type === 'test' ? [entry] : entry.children.flatMap(testsIn)
}

function titlesOf({ name, parent }: Entry): string[] {
  return parent ? [...titlesOf(parent), name] : []
}

function skipAllBut(isSelected: (test: Circus.TestEntry) => boolean, entry: Entry): void {
  if (!testsIn(entry).some(isSelected)) entry.mode = 'skip'
  if (entry.type === 'test') entry.concurrent = false
  else for (const child of entry.children) skipAllBut(isSelected, child)
}

/** Retries wait for the end of their block, so a red test gets a block of its own. Its hooks stay its parent's. */
function isolate(test: Circus.TestEntry): Circus.DescribeBlock {
  const { parent } = test
  const block: Circus.DescribeBlock = { ...parent, parent, hooks: [], children: [test] }
  parent.children[parent.children.indexOf(test)] = block
  return block
}
