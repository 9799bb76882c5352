import type { VariableInfo } from '../instrument/sites.ts'
import type { TracedValue } from './traced-value.ts'

interface History {
  /** Each value that the variable has held. The instances of a closure's variable are told apart by value. */
  flows: Map<unknown, TracedValue>
  /** Where a value that was never seen being assigned must have come from. */
  origins: TracedValue[]
}

/** What the variables of test code hold. */
export class Variables {
  readonly #beforeTest = new Map<VariableInfo, History>()
  #inRun: Map<VariableInfo, History> | undefined

  /** Until `endRun`, assignments are kept apart from what was there before the test. */
  startRun(): void {
    this.#inRun = new Map()
  }

  endRun(): void {
    this.#inRun = undefined
  }

  assign(variable: VariableInfo, flow: TracedValue): void {
    const history = this.#historyOf(variable)
    history.flows.set(flow.value, flow)
    history.origins = [flow]
  }

  /** Records a value that was read but never seen being assigned, and keeps the variable's origins. */
  remember(variable: VariableInfo, flow: TracedValue): void {
    const origins = this.originsOf(variable)
    const history = this.#historyOf(variable)
    history.flows.set(flow.value, flow)
    history.origins = origins
  }

  assignUnseen(variable: VariableInfo, origins: TracedValue[]): void {
    const history = this.#historyOf(variable)
    history.origins = origins
    if (this.#inRun) history.flows.clear()
  }

  flowOf(variable: VariableInfo, value: unknown): TracedValue | undefined {
    return this.#inRun?.get(variable)?.flows.get(value) ?? this.#beforeTest.get(variable)?.flows.get(value)
  }

  wasAssignedInRun(variable: VariableInfo, value: unknown): boolean {
    const history = this.#inRun?.get(variable)
    return history?.flows.has(value) === true && history.origins[0] === history.flows.get(value)
  }

  originsOf(variable: VariableInfo): TracedValue[] {
    return (this.#inRun?.get(variable) ?? this.#beforeTest.get(variable))?.origins ?? []
  }

  #historyOf(variable: VariableInfo): History {
    const histories = this.#inRun ?? this.#beforeTest
    const history = histories.get(variable) ?? { flows: new Map(), origins: [] }
    histories.set(variable, history)
    return history
  }
}
