import { inspect } from 'node:util'
import type { Observation } from '@boildown/analysis'
import { debug, debugError } from '@boildown/debug'
import type { Assignment, BaselineReply, BaselineRequest } from '@boildown/protocol'
import type { ReplicaPool } from '../replicas/replica-pool.ts'
import type { LaunchPlan } from '../replicas/replica-process.ts'
import { within } from '../system/within.ts'
import { BaselineReplica, type Timeouts } from './baseline-replica.ts'
import type { History } from './history.ts'

/** Finds, for each red test of one file, a version on which it passes, and runs candidates there. */
export class Baseline {
  readonly #history: History
  readonly #pool: ReplicaPool
  readonly #plan: LaunchPlan
  readonly #task: Assignment
  /** One for each version of the history. */
  readonly #replicas: Promise<BaselineReplica | undefined>[] = []
  /** For each test, its replica or the reason that it has none. */
  readonly #chosen = new Map<string, BaselineReplica | string>()
  readonly #started: BaselineReplica[] = []
  #isReleased = false

  /** The likeliest version starts at once, beside the reducing replica, unless their side effects could meet. */
  constructor(history: History, pool: ReplicaPool, plan: LaunchPlan, task: Assignment) {
    this.#history = history
    this.#pool = pool
    this.#plan = plan
    this.#task = task
    if (plan.options.sideEffects === 'block') void this.#replica(0)
  }

  /** `loadedFiles` are those of the reducing replica. */
  async run(
    request: BaselineRequest,
    timeouts: Timeouts,
    loadedFiles: () => string[],
  ): Promise<BaselineReply> {
    // Each choice of inputs starts with its original. That of a smaller test need not meet the expectation.
    const isOriginal = request.setup && request.edits.cut.length === 0
    const known = isOriginal ? undefined : this.#chosen.get(request.test)
    const chosen = known ?? (await this.#choose(request, timeouts, loadedFiles))
    this.#chosen.set(request.test, chosen)
    if (typeof chosen === 'string') return { unavailable: chosen }
    const reply = await chosen.run(request, timeouts)
    const observation = 'observation' in reply ? reply.observation : { line: 'not reached' as const }
    return { revision: chosen.label, observation }
  }

  /** By test id, the revision on which it passes, or false. */
  get revisions(): [string, string | false][] {
    return Array.from(this.#chosen, ([id, chosen]) => [id, typeof chosen !== 'string' && chosen.label])
  }

  /** It does not wait for git. */
  async release(timeLeft: number): Promise<void> {
    this.#isReleased = true
    await Promise.all(this.#started.map((replica) => replica.release(timeLeft)))
  }

  async #choose(
    request: BaselineRequest,
    timeouts: Timeouts,
    loadedFiles: () => string[],
  ): Promise<BaselineReplica | string> {
    const tried: string[] = []
    for (;;) {
      const replica = await within(timeouts.left(), this.#replica(tried.length))
      if (replica === 'late')
        return 'the changes since the last revision were not read in time. Raise totalTimeLimit.'
      if (!replica) return this.#history.explain(tried, loadedFiles())
      const reply = await replica.run(request, timeouts)
      debug('baseline', () => `${replica.label}: ${inspect(reply, { depth: 3, breakLength: Infinity })}`)
      if ('observation' in reply && reply.observation.line === 'passed') return replica
      if (timeouts.left() <= 0) return `${replica.label} did not answer in time. Raise totalTimeLimit.`
      tried.push(
        `on ${replica.label} ${'unusable' in reply ? reply.unusable : whatHappened(reply.observation)}`,
      )
    }
  }

  #replica(index: number): Promise<BaselineReplica | undefined> {
    this.#replicas[index] ??= this.#history
      .version(index)
      .then((version) => {
        if (!version || this.#isReleased) return undefined
        const task = { ...this.#task, sources: version.files }
        const replica = new BaselineReplica(version.label, this.#pool, this.#plan, task)
        this.#started.push(replica)
        return replica
      })
      .catch((error) => debugError('reading the changes since a revision', error))
    return this.#replicas[index]
  }
}

function whatHappened({ line, error }: Observation): string {
  const how = error === undefined ? '' : ` (${error})`
  return line === 'failed'
    ? `the test fails too${how}`
    : `the test does not get as far as the failing line${how}`
}
