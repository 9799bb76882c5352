import type { Played, Substitution } from '@boildown/analysis'
import {
  assertionOf,
  type Call,
  isInside,
  isThenable,
  Player,
  portraitOf,
  Runtime,
  type Script,
  saysTimedOut,
  type Thrown,
  type Trace,
  Tracer,
  viewOf,
} from '@boildown/analysis'
import { describeError, isAssertionError } from '@boildown/api'
import type { Guard } from '@boildown/guard'
import { clock } from '@boildown/report'
import type { RunnerPort, RunResult, RunTest } from '../runner-port.ts'
import { Bystander } from './bystander.ts'
import { Leftovers } from './leftovers.ts'

export interface TracedRun {
  trace: Trace
  errors: unknown[]
  blocked: string[]
}

export type PlainRun = Pick<TracedRun, 'errors' | 'blocked'> & Pick<Played, 'isUntidy' | 'milliseconds'>

/** Runs the tests of one file, under the tracer or under a player. */
export class Stage {
  readonly #port: RunnerPort
  readonly #guard: Guard | undefined
  readonly #tracer: Tracer
  readonly #runtime: Runtime

  constructor(port: RunnerPort, guard: Guard | undefined) {
    this.#port = port
    this.#guard = guard
    this.#tracer = new Tracer(port.takeSoftError)
    this.#runtime = new Runtime(port.realm, this.#tracer)
  }

  async trace(runTest: RunTest, subjects: string[]): Promise<TracedRun> {
    const leftovers = new Leftovers(() => this.#tracer.isInCall)
    const { errors } = await this.#run(runTest, () => {
      this.#tracer.startRun(subjects, (call) => leftovers.watch(call))
    })
    await leftovers.sweep()
    return { trace: this.#tracer.endRun(), errors, blocked: this.#takeBlocked() }
  }

  async play(
    runTest: RunTest,
    script: Script,
    substitution: Substitution,
    values: unknown[],
  ): Promise<Played> {
    const start = clock.now()
    const swaps = await substitution.swapsFor(values).catch(() => undefined)
    if (!swaps)
      return {
        line: 'missed',
        error: undefined,
        blocked: this.#takeBlocked(),
        isUntidy: false,
        milliseconds: 0,
      }
    const sightings = new Map<Call, Sighting>()
    const leftovers = new Leftovers(() => player.calls.current !== undefined)
    const player: Player = new Player(script, swaps, this.#port.takeSoftError, (call, isTarget) => {
      leftovers.watch(call)
      if (isTarget) sightings.set(call, sight(call, script.comparesOutput))
    })
    const { errors, skipped } = await this.#run(runTest, () => {
      this.#runtime.listener = player
    })
    this.#runtime.listener = this.#tracer
    const isUntidy = await leftovers.sweep()
    const blocked = this.#takeBlocked()
    const facts = { blocked, isUntidy, milliseconds: clock.now() - start, errorList: player.errorList }
    const timedOut = errors.some((error) => saysTimedOut(describeError(error)))
    if (skipped || timedOut || blocked.length > 0 || !player.usedCandidate)
      return { ...facts, line: 'missed', error: undefined }

    const [reported] = errors
    const escaped = errors.length > 0 ? player.calls.escaped(reported) : undefined
    const arrival = player.arrivals.findLast(({ thrown }) => thrown) ?? player.arrivals.at(-1)
    const line = errors.length === 0 ? 'held' : lineOf(script, arrival, player, escaped)
    const error = arrival?.thrown ? arrival.thrown.error : reported
    const sighting = arrival && sightings.get(arrival)
    const outcome = outcomeOf(arrival, sighting, player.calls.thrown, line === 'held' ? [] : errors)
    const { assertion, view } = sighting ?? {}
    return { ...facts, assertion, view, line, outcome, error, escaped: escaped?.error }
  }

  /** Neither traces the test nor changes it. */
  async runPlain(runTest: RunTest): Promise<PlainRun> {
    const start = clock.now()
    const bystander = new Bystander()
    const { errors } = await this.#run(runTest, () => {
      this.#runtime.listener = bystander
    })
    this.#runtime.listener = this.#tracer
    const isUntidy = await bystander.leftovers.sweep()
    return { errors, isUntidy, blocked: this.#takeBlocked(), milliseconds: clock.now() - start }
  }

  /** A test that fails early never gets to put the real timers back. */
  async #run(runTest: RunTest, onStart: () => void): Promise<RunResult> {
    const { mocks } = this.#port
    let hadFakeTimers = false
    const result = await runTest(() => {
      hadFakeTimers = mocks.usesFakeTimers()
      onStart()
    })
    if (mocks.usesFakeTimers()) mocks.clearTimers()
    if (!hadFakeTimers) mocks.useRealTimers()
    mocks.clearAll()
    return result
  }

  #takeBlocked(): string[] {
    return this.#guard?.takeBlocked() ?? []
  }
}

interface Sighting extends Pick<Played, 'assertion' | 'view'> {
  rejected?: { error: unknown }
}

/** Looks at an assertion's subject before the test can change it. For a promise, that is when it settles. */
function sight(call: Call, withViews: boolean): Sighting {
  const assertion = assertionOf(call)
  const sighting: Sighting = { assertion }
  if (!assertion) return sighting
  const look = (subject: unknown): void => {
    assertion.subject = subject
    const view = withViews ? viewOf(assertion, subject) : undefined
    sighting.view = view && { value: portraitOf(view.value) }
  }
  if (!isThenable(assertion.subject)) look(assertion.subject)
  else assertion.subject.then(look, (error) => Object.assign(sighting, { rejected: { error } }))
  return sighting
}

function lineOf(
  script: Script,
  arrival: Call | undefined,
  { wentFurther }: Player,
  escaped: Thrown | undefined,
): Played['line'] {
  // The red run stopped at the failing line, so an assertion that it never saw comes after it.
  const failedLater = escaped && !script.seen.includes(escaped.call.path.id)
  if (!script.target)
    return wentFurther || (failedLater && isAssertionError(escaped.error)) ? 'held' : 'broke'
  if (arrival?.thrown) return 'broke'
  return arrival && (failedLater || !escaped || script.target.visit !== undefined) ? 'held' : 'missed'
}

function outcomeOf(
  arrival: Call | undefined,
  sighting: Sighting | undefined,
  allThrown: Thrown[],
  errors: unknown[],
): Played['outcome'] {
  if (!arrival) return errors.length > 0 ? { threw: describeError(errors[0]) } : undefined
  if (sighting?.view) return sighting.view
  if (!sighting?.assertion) {
    if (arrival.thrown) return { threw: describeError(arrival.thrown.error) }
    return isThenable(arrival.result) ? undefined : { value: portraitOf(arrival.result) }
  }
  const { subject } = sighting.assertion
  if (typeof subject !== 'function' && !isThenable(subject)) return { value: portraitOf(subject) }
  // The subject of `rejects` or of `toThrow`.
  const thrown = sighting.rejected ?? allThrown.findLast(({ call }) => isInside(call, arrival))
  return thrown && { threw: describeError(thrown.error) }
}
