import { readFileSync } from 'node:fs'
import { isDeepStrictEqual } from 'node:util'
import { conventions } from '@boildown/conventions'
import { debug, debugError } from '@boildown/debug'
import { attempt, type Task } from '@boildown/protocol'
import { clock } from '@boildown/report'
import { RunFolder } from '../system/run-folder.ts'
import { type LaunchPlan, ReplicaProcess } from './replica-process.ts'

const LIFETIME_MS = 5 * 60_000
const MOST_BYTES = 500_000_000

/** A runner has chosen the environment by the time that a spare waits. */
const environmentOf = (testFile: string): string | undefined =>
  attempt(() => readFileSync(testFile, 'utf8').split('\n'))
    ?.filter((line) => conventions.environmentComment.test(line))
    .join()

/** In watch mode, replicas that have started on the last red file, and wait for its next run. Each is used once. */
export class Spares {
  /** It outlasts a run. */
  readonly folder = new RunFolder()
  /** In the order of their worth. `bytes` is known once one is ready. */
  #waiting: { replica: ReplicaProcess; bytes?: number }[] = []
  #testFile = ''
  #environment: string | undefined
  #expiry: NodeJS.Timeout | undefined

  /** Unguarded set-up code is never run on a guess. */
  start(script: string, testFile: string, plans: LaunchPlan[]): void {
    this.clear()
    ;[this.#testFile, this.#environment] = [testFile, environmentOf(testFile)]
    this.#waiting = plans
      .filter(({ options }) => options.sideEffects === 'block')
      .map((plan) => ({ replica: new ReplicaProcess(script, plan, this.folder.newSubfolder()) }))
    for (const spare of this.#waiting) {
      spare.replica.park(testFile).then(
        (bytes) => {
          debug('spare', `ready, with ${bytes} bytes`)
          spare.bytes = bytes
          const held = (): number => this.#waiting.reduce((sum, each) => sum + (each.bytes ?? 0), 0)
          while (held() > MOST_BYTES) discard(this.#waiting.pop()?.replica)
        },
        (error) => debugError('starting a spare replica', error),
      )
    }
    this.#expiry = clock.setTimeout(this.clear, LIFETIME_MS).unref()
    process.prependListener('exit', this.clear)
  }

  /** One that is still starting is further on than a new one would be. */
  take(plan: LaunchPlan, task: Task): ReplicaProcess | undefined {
    if (task.testFile !== this.#testFile || environmentOf(task.testFile) !== this.#environment)
      return undefined
    const index = this.#waiting.findIndex(
      ({ replica }) => isDeepStrictEqual(replica.plan, plan) && replica.isFreshFor(task),
    )
    return index < 0 ? undefined : this.#waiting.splice(index, 1)[0]?.replica
  }

  readonly clear = (): void => {
    clock.clearTimeout(this.#expiry)
    process.off('exit', this.clear)
    for (const { replica } of this.#waiting.splice(0)) discard(replica)
  }
}

function discard(replica: ReplicaProcess | undefined): void {
  replica?.kill()
  replica?.cleanUp()
}
