import type { Guard } from '@boildown/guard'
import { type Channel, type Finding, type Launch, type RedTest, reasons, type Task } from '@boildown/protocol'
import { serveAsBaseline } from './baseline-server.ts'
import { investigate, type ReplicaContext, withoutSecrets } from './investigation.ts'
import { Stage } from './play/stage.ts'
import { investigateProperty } from './property/investigation.ts'
import { PropertyTap } from './property/tap.ts'
import { type RunnerPort, type RunTest, TestLoop } from './runner-port.ts'
import { connect, requireGuard } from './start.ts'

/** boildown inside a replica's test process. It starts before any test code is loaded. */
export class Agent {
  /** The adapter hands it each copy of fast-check that a red property may use. */
  readonly properties = new PropertyTap()
  readonly #context: ReplicaContext
  readonly #guard: Guard | undefined

  private constructor(launch: Launch, task: Task, port: RunnerPort, channel: Channel) {
    this.#guard = requireGuard(launch)
    const stage = new Stage(port, this.#guard)
    this.#context = { launch, task, port, channel, stage, properties: this.properties }
  }

  /** It has a connection of its own, since it may live in a worker. The first message there is the task. */
  static async start(launch: Launch, port: RunnerPort): Promise<Agent> {
    const channel = await connect(launch, requireGuard(launch))
    return new Agent(launch, await channel.receive<Task>(), port, channel)
  }

  get task(): Task {
    return this.#context.task
  }

  /** The supervisor has hung up. The tests that are left are skipped, so that the file's teardown comes soon. */
  get isDismissed(): boolean {
    return this.#context.channel.isClosed
  }

  /** Called once the file has loaded. Gives the ids of the tests to run. */
  select(): Set<string> {
    this.#guard?.enter('hooks')
    return new Set([...this.task.earlierTests, ...this.task.tests.map(({ id }) => id)])
  }

  isRed(id: string): boolean {
    return this.task.tests.some((test) => test.id === id)
  }

  /** Undefined for a test that only runs for the state that it leaves. */
  loopFor(id: string): TestLoop | undefined {
    const test = this.task.tests.find((each) => each.id === id)
    if (!test) return undefined
    return new TestLoop(async (runTest) => {
      this.#guard?.enter('search')
      // Either the supervisor has hung up, or hanging up tells it that this replica is lost.
      await this.#work(test, runTest).catch(() => this.#context.channel.close())
      this.#guard?.enter('hooks')
    })
  }

  async #work(test: RedTest, runTest: RunTest): Promise<void> {
    const { task, channel } = this.#context
    if (task.role === 'baseline') return serveAsBaseline(this.#context, test.id, runTest)
    const resumed = await channel.request('begin', { test: test.id })
    if (resumed === undefined) return
    const investigation = test.property
      ? investigateProperty(this.#context, { ...test, property: test.property }, runTest, resumed)
      : investigate(this.#context, test, runTest, resumed)
    const finding = await investigation.catch(
      (error: unknown): Finding => ({
        kind: 'declined',
        reason: reasons.fault(error),
      }),
    )
    await channel.request('done', { finding: withoutSecrets(this.#context, finding) })
  }
}
