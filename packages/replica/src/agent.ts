import { debugError } from '@boildown/debug'
import { maskSecrets } from '@boildown/formats'
import type { Guard } from '@boildown/guard'
import { type Channel, type Launch, reasons, type Task } from '@boildown/protocol'
import { clock } from '@boildown/report'
import { serveAsBaseline } from './baseline-server.ts'
import { checkSmallerTest, checkTest, startCoverage } from './check.ts'
import { declined, type ReplicaContext, secretsOf } from './context.ts'
import { TestExecutor } from './executor/executor.ts'
import { PropertyInterceptor } from './fast-check/interceptor.ts'
import { type RunnerPort, type RunTest, TestLoop } from './runner-port.ts'
import { connect, memory, requireGuard } from './start.ts'
import { reduceProperty } from './targets/property.ts'
import { reduceRedTest } from './targets/red-test.ts'

/** boildown inside a replica's test process. It starts before any test code is loaded. */
export class Agent {
  /** The adapter hands it each copy of fast-check that a red property may use. */
  readonly properties = new PropertyInterceptor()
  readonly #context: ReplicaContext
  readonly #guard: Guard | undefined
  /** The ids of the tests that a check has added to the file. One that is not to run has none. */
  #added: string[] = []

  private constructor(launch: Launch, task: Task, port: RunnerPort, channel: Channel) {
    this.#guard = requireGuard(launch)
    const executor = new TestExecutor(port, this.#guard)
    this.#context = { launch, task, port, channel, executor, properties: this.properties }
    if (task.covered) startCoverage(port.realm)
  }

  /** It has a connection of its own, since it may live in a worker. A spare replica waits there for its task. */
  static async start(launch: Launch, port: RunnerPort): Promise<Agent> {
    const channel = await connect(launch)
    channel.send(memory())
    return new Agent(launch, await channel.receive<Task>(), port, channel)
  }

  get task(): Task {
    return this.#context.task
  }

  /** The supervisor has hung up. The tests that are left are skipped, so that the file's teardown comes soon. */
  get isDismissed(): boolean {
    return this.#context.channel.isClosed
  }

  /** Called once a file has loaded, with the ids of all its tests. Gives those to run. */
  select(ids: string[]): Set<string> {
    const { added, earlierFiles = [], earlierTests, tests } = this.task
    this.#guard?.enter('hooks')
    const declared = ids.slice(ids.length - (added?.count ?? 0))
    this.#added = declared.map((id, index) => (added?.run.includes(index) ? id : ''))
    const earlier = [...earlierFiles.flatMap((each) => each.tests), ...earlierTests]
    return new Set([...earlier, ...this.#added, ...tests.map(({ id }) => id)])
  }

  /** Whether the test gets a loop. */
  isRed(id: string): boolean {
    return this.#added.includes(id) || this.task.tests.some((test) => test.id === id)
  }

  /** Undefined for a test that only runs for the state that it leaves. */
  loopFor(id: string): TestLoop | undefined {
    if (!this.isRed(id)) return undefined
    return new TestLoop(async (runTest) => {
      this.#guard?.enter('search')
      // Either the supervisor has hung up, or hanging up tells it that this replica is lost.
      await this.#work(id, runTest).catch((error) => {
        debugError('working on a test', error)
        this.#context.channel.close()
      })
      await this.#context.executor.reset()
      this.#guard?.enter('hooks')
    })
  }

  async #work(id: string, runTest: RunTest): Promise<void> {
    const context = this.#context
    const { task, channel, executor } = context
    secretsOf(context)
    executor.begin()
    const test = task.tests.find((each) => each.id === id)
    if (!test) return checkTest(context, this.#added.indexOf(id), runTest)
    if (test.smallerTest) return checkSmallerTest(context, id, test.smallerTest, runTest)
    if (task.role === 'check') return checkTest(context, id, runTest)
    if (task.role === 'baseline') return serveAsBaseline(context, test.id, runTest)
    const reply = await channel.request('begin', { test: test.id })
    if (reply === undefined) return
    const start = { ...reply, stopAt: clock.now() + reply.timeLeft }
    const reduction = test.property
      ? reduceProperty(context, { ...test, property: test.property }, runTest, start)
      : reduceRedTest({ context, test, runTest, start, choices: 0 })
    const finding = await reduction.catch((error) => declined(reasons.fault(error)))
    secretsOf(context)
    await channel.request('done', { finding: maskSecrets(finding) })
  }
}
