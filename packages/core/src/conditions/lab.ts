// Runs a template with values for its variables, and keeps what was observed.
import type { Gate, Search } from '../gate.ts'
import type { Node, Template, Variable, Verdict } from '../node.ts'
import { applyEdits, type Edit, isWellFormed, type Site, walk } from '../tree.ts'
import type { Observation } from './learner.ts'
import type { Values } from './values.ts'

export class Lab {
  readonly root: Node
  readonly sites = new Map<Variable, Site>()
  readonly #gate: Gate
  readonly #observations = new Map<number, Observation>()
  readonly #inputs = new Map<Observation, Node>()
  #lastRun: number

  constructor(gate: Gate, { root, variables }: Template, runs: number) {
    this.#gate = gate
    this.root = root
    this.#lastRun = gate.runs + runs
    for (const site of walk(root, (node) => !variables.has(node))) {
      const variable = variables.get(site.node)
      if (variable) this.sites.set(variable, site)
    }
  }

  get observations(): Observation[] {
    return [...this.#observations.values()]
  }

  get isSpent(): boolean {
    return this.#gate.stopped || this.#gate.runs >= this.#lastRun
  }

  allow(runs: number): void {
    this.#lastRun = this.#gate.runs + runs
  }

  inputOf(observation: Observation): Node {
    return this.#inputs.get(observation) as Node
  }

  /** Forgets the runs that `keeps` refuses. */
  keep(keeps: (observation: Observation) => boolean): void {
    for (const [hash, observation] of this.#observations)
      if (!keeps(observation)) this.#observations.delete(hash)
  }

  /** Undefined if the values cannot be written, or no run is left. */
  *run(values: Values | undefined): Search<Verdict | undefined> {
    const input = values && this.#write(values)
    if (!values || !input || (this.isSpent && !this.#gate.verdictOn(input))) return undefined
    const verdict = yield* this.#gate.probe(input, 'generalize')
    if (verdict === 'stop') return undefined
    if (!this.#observations.has(input.hash)) {
      const observation = { values, verdict }
      this.#observations.set(input.hash, observation)
      this.#inputs.set(observation, input)
    }
    return verdict
  }

  #write(values: Values): Node | undefined {
    const edits: Edit[] = []
    for (const [variable, { path }] of this.sites) {
      const node = variable.write(values.get(variable))
      if (!node) return undefined
      edits.push(node.isAbsent ? { path: path?.parent, node: undefined } : { path, node })
    }
    const edited = applyEdits(this.root, edits)
    return isWellFormed(edited) ? edited.root : undefined
  }
}
