import { conventions } from '@boildown/conventions'
import { field } from '@boildown/failure'
import { callName, type TracedValue } from './traced-value.ts'

/** The data that a test has told its mocks to answer with. */
export class Stubs {
  /** `calls` is the mock's own list, which keeps its items when the mock is cleared. */
  readonly #answers: { answer: TracedValue; calls: unknown[]; seen: number }[] = []

  note(flow: TracedValue): void {
    const [answer] = flow.traced?.args ?? []
    if (!answer || !conventions.setsMockResult.test(callName(flow))) return
    const calls = field(field(flow.traced?.call.invocation?.target, 'mock'), 'calls')
    if (Array.isArray(calls)) this.#answers.push({ answer, calls, seen: calls.length })
  }

  /** The answers of the mocks that have been called since this was last asked. */
  takeUsed(): TracedValue[] {
    const used = this.#answers.filter(({ calls, seen }) => calls.length > seen)
    for (const each of used) each.seen = each.calls.length
    return used.map(({ answer }) => answer)
  }
}
