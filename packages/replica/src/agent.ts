import type { Guard } from '@boildown/guard'
import type { Finding, Job, RedTest } from '@boildown/protocol'
import { Channel, reasons } from '@boildown/protocol'
import { investigate, type Workplace, withoutSecrets } from './investigation.ts'
import { serveAsBaseline } from './old-replica.ts'
import { Stage } from './play/stage.ts'
import { investigateProperty } from './property/investigation.ts'
import { PropertyTap } from './property/tap.ts'
import { type RunnerPort, type RunTest, TestLoop } from './runner-port.ts'
import { requireGuard } from './start.ts'

/** boildown inside a replica's test process. It starts before any test code is loaded. */
export class Agent {
  /** The adapter hands it each copy of fast-check that a red property may use. */
  readonly properties = new PropertyTap()
  readonly #workplace: Workplace
  readonly #guard: Guard | undefined

  private constructor(job: Job, port: RunnerPort, channel: Channel, guard: Guard | undefined) {
    this.#guard = guard
    this.#workplace = { job, port, channel, stage: new Stage(port, guard), properties: this.properties }
  }

  static async start(job: Job, port: RunnerPort): Promise<Agent> {
    const guard = requireGuard(job)
    const open = (): Promise<Channel> => Channel.open(job.socket)
    return new Agent(job, port, await (guard ? guard.exempt(open) : open()), guard)
  }

  /** The supervisor has hung up. The tests that are left are skipped, so that the file's teardown comes soon. */
  get isDismissed(): boolean {
    return this.#workplace.channel.isClosed
  }

  /** Of the file's tests in their order, the ones to run: the red ones, and those before them if the job says so. */
  select(ids: string[]): Set<string> {
    this.#guard?.enter('hooks')
    const { tests, withEarlierTests } = this.#workplace.job
    const red = new Set(tests.map(({ id }) => id))
    return withEarlierTests ? new Set(ids.slice(0, ids.findLastIndex((id) => red.has(id)) + 1)) : red
  }

  isRed(id: string): boolean {
    return this.#workplace.job.tests.some((test) => test.id === id)
  }

  /** Undefined for a test that only runs to set the scene. */
  loopFor(id: string): TestLoop | undefined {
    const test = this.#workplace.job.tests.find((each) => each.id === id)
    if (!test) return undefined
    return new TestLoop(async (runTest) => {
      this.#guard?.enter('search')
      // Either the supervisor has hung up, or hanging up tells it that this replica is lost.
      await this.#work(test, runTest).catch(() => this.#workplace.channel.close())
      this.#guard?.enter('hooks')
    })
  }

  async #work(test: RedTest, runTest: RunTest): Promise<void> {
    const { job, channel } = this.#workplace
    if (job.oldFiles) return serveAsBaseline(this.#workplace, test.id, runTest)
    const resumed = await channel.request('begin', { test: test.id })
    if (resumed === undefined) return
    const investigation = test.property
      ? investigateProperty(this.#workplace, { ...test, property: test.property }, runTest, resumed)
      : investigate(this.#workplace, test, runTest, resumed)
    const finding = await investigation.catch(
      (error: unknown): Finding => ({
        kind: 'declined',
        reason: reasons.fault(error),
      }),
    )
    await channel.request('done', { finding: withoutSecrets(this.#workplace, finding) })
  }
}
