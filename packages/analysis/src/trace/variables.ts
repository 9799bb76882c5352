import type { VariableInfo } from '../instrument/sites.ts'
import type { Flow } from './flow.ts'

interface History {
  /** Each value that the variable has held. A closure's variable is told from its twins by its value. */
  flows: Map<unknown, Flow>
  /** Where a value that was never seen being assigned must have come from. */
  origins: Flow[]
}

/** What the variables of test code hold. */
export class Variables {
  readonly #early = new Map<VariableInfo, History>()
  #inRun: Map<VariableInfo, History> | undefined

  /** Until `endRun`, assignments are kept apart from what was there before the test. */
  startRun(): void {
    this.#inRun = new Map()
  }

  endRun(): void {
    this.#inRun = undefined
  }

  assign(variable: VariableInfo, flow: Flow): void {
    const history = this.#historyOf(variable)
    history.flows.set(flow.value, flow)
    history.origins = [flow]
  }

  /** The value turned up in the variable, and its origins still hold for the next one that does. */
  remember(variable: VariableInfo, flow: Flow): void {
    const origins = this.originsOf(variable)
    const history = this.#historyOf(variable)
    history.flows.set(flow.value, flow)
    history.origins = origins
  }

  assignUnseen(variable: VariableInfo, origins: Flow[]): void {
    const history = this.#historyOf(variable)
    history.origins = origins
    if (this.#inRun) history.flows.clear()
  }

  flowOf(variable: VariableInfo, value: unknown): Flow | undefined {
    return this.#inRun?.get(variable)?.flows.get(value) ?? this.#early.get(variable)?.flows.get(value)
  }

  wasAssignedInRun(variable: VariableInfo, value: unknown): boolean {
    const history = this.#inRun?.get(variable)
    return history?.flows.has(value) === true && history.origins[0] === history.flows.get(value)
  }

  originsOf(variable: VariableInfo): Flow[] {
    return (this.#inRun?.get(variable) ?? this.#early.get(variable))?.origins ?? []
  }

  #historyOf(variable: VariableInfo): History {
    const histories = this.#inRun ?? this.#early
    const history = histories.get(variable) ?? { flows: new Map(), origins: [] }
    histories.set(variable, history)
    return history
  }
}
