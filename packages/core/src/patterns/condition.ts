// A learnt condition as a part of a pattern: its variables are holes that are filled and matched together.
import type { Explored } from '../conditions/exploration.ts'
import type { Lab } from '../conditions/lab.ts'
import { holds, type Rule, redrawn, satisfy, variablesOf } from '../conditions/rule.ts'
import type { Values } from '../conditions/values.ts'
import { namesOf, wordingOf } from '../conditions/wording.ts'
import type { Node, Value, Variable } from '../node.ts'
import type { Random } from '../random.ts'
import { applyEdits, type Edit, nodeAt, walk } from '../tree.ts'
import type { Fill, HoleSite } from './hole-site.ts'

const MOST_DRAWS = 10

export class Condition {
  /** The template with the seed's values, less the keys that turned out not to matter. */
  readonly root: Node
  readonly holeSites: readonly HoleSite[]
  readonly seed: readonly Fill[]
  readonly clause: string | undefined
  /** Null for a key that must be missing, and undefined for a value that is shown as it is. */
  readonly labels = new Map<HoleSite, string | null | undefined>()
  readonly #rules: readonly Rule[]
  readonly #seedValues: Values
  readonly #variables = new Map<HoleSite, Variable>()

  constructor(lab: Lab, { seed, variables }: Explored, rules: readonly Rule[]) {
    const used = variablesOf(rules.flat())
    const { labels, clause } = wordingOf(rules, namesOf(variables))
    const [root, nodes] = withValues(lab, seed, used)
    for (const site of walk(root, (node) => !nodes.has(node))) {
      const variable = nodes.get(site.node)
      if (!variable) continue
      const isKnown = (value: Value): boolean => value !== null || variable.seen.includes(value)
      const hole = {
        name: labels.get(variable) ?? '',
        edgeCases: [],
        sample: () => site.node,
        matches: (node: Node) => variable.read(node) !== undefined && isKnown(variable.read(node)?.value),
        partsOf: variable.partsOf,
        mayBeAbsent: variable.seen.includes(undefined),
      }
      const holeSite: HoleSite = { sites: [site], hole, fromOriginal: [] }
      this.#variables.set(holeSite, variable)
      this.labels.set(holeSite, labels.get(variable))
    }
    this.root = root
    this.clause = clause
    this.holeSites = [...this.#variables.keys()]
    this.seed = this.holeSites.map((holeSite) => ({ holeSite, node: holeSite.sites[0].node }))
    this.#rules = rules
    this.#seedValues = seed
  }

  holds(bindings: ReadonlyMap<HoleSite, Node>): boolean {
    const values = this.valuesIn(bindings)
    return this.#rules.some((rule) => holds(rule, values))
  }

  /** A variable that is not bound is absent. */
  valuesIn(bindings: ReadonlyMap<HoleSite, Node>): Values {
    const values = new Map(this.#seedValues)
    for (const [holeSite, variable] of this.#variables) {
      const node = bindings.get(holeSite)
      values.set(variable, node && variable.read(node)?.value)
    }
    return values
  }

  /** Bindings for the variables whose keys a match lacks. */
  lacking(bindings: ReadonlyMap<HoleSite, Node>): [HoleSite, Node][] {
    const unbound = [...this.#variables].filter(([holeSite]) => !bindings.has(holeSite))
    return unbound.map(([holeSite, variable]) => [holeSite, variable.write(undefined) as Node])
  }

  draw(random: Random): readonly Fill[] {
    const variables = [...this.#variables.values()]
    for (let count = 0; count < MOST_DRAWS; count++) {
      const values = satisfy(random.pick(this.#rules), redrawn(this.#seedValues, variables, random), random)
      const fills = [...this.#variables].flatMap(([holeSite, variable]) => {
        const node = values && variable.write(values.get(variable))
        return node ? { holeSite, node } : []
      })
      if (fills.length === variables.length) return fills
    }
    return this.seed
  }
}

/** The lab's template with these values, and the node that each `used` variable has in it. */
function withValues(lab: Lab, values: Values, used: readonly Variable[]): [Node, Map<Node, Variable>] {
  const sites = [...lab.sites]
  const edits = sites.map(
    ([variable, { path }]): Edit => ({ path, node: variable.write(values.get(variable)) }),
  )
  const { root } = applyEdits(lab.root, edits)
  const nodes = new Map<Node, Variable>()
  const deletions: Edit[] = []
  for (const [variable, { path }] of sites) {
    const node = nodeAt(root, path) as Node
    if (used.includes(variable)) nodes.set(node, variable)
    else if (variable.isRestored || node.isAbsent) deletions.push({ path: path?.parent, node: undefined })
  }
  return [applyEdits(root, deletions).root, nodes]
}
