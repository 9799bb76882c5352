import type { Node, Surroundings } from '../node.ts'
import type { Random } from '../random.ts'
import { isWellFormed, nodesOf } from '../tree.ts'
import { applyFills, byNode, draw, type Fill, type HoleSite, replaces } from './hole-site.ts'
import { PatternIndex } from './pattern-index.ts'
import { type Match, Recogniser } from './recogniser.ts'
import { type StoredHoleSite, toStored } from './stored-hole-site.ts'
import { gapsIn } from './surroundings.ts'

/** What is known about inputs that contain more than the pattern, for choosing how loosely to match. */
interface Evidence {
  /** Gaps at which other children made the test pass. */
  readonly closed: readonly HoleSite[]
  readonly original: Node
  readonly passing: Node | undefined
}

/** How often a sample is drawn again because it is not well formed. */
const REDRAWS = 20

/** A tree in which some nodes stand for any member of a hole. */
export class Pattern {
  readonly #root: Node
  readonly #holeSites: readonly HoleSite[]
  readonly #evidence: Evidence | undefined
  #recogniser: Recogniser | undefined

  constructor(root: Node, holeSites: readonly HoleSite[], evidence?: Evidence) {
    this.#root = root
    this.#holeSites = holeSites
    this.#evidence = evidence
  }

  /** Every list may hold more items at every gap. The report says so once, in place of an ellipsis at each. */
  get allowsMore(): boolean {
    const gaps = gapsIn(this.#root, this.#holeSites).filter(({ site }) => !site.node.isText)
    const open = this.#holeSites.filter(isInList)
    return open.length > 0 && open.length === gaps.length && this.#holeSites.some(replaces)
  }

  /** The text that `shown` has in the place of each hole. */
  labels(): Map<HoleSite, string> {
    const holeSites = byNode(this.#holeSites)
    const counts = new Map<string, number>()
    const labels = new Map<HoleSite, string>()
    for (const holeSite of new Set(nodesOf(this.#root).map((node) => holeSites.get(node)))) {
      if (holeSite && !holeSite.hole.isInvisible) labels.set(holeSite, labelOf(holeSite, counts))
    }
    return labels
  }

  stored(): StoredHoleSite[] {
    return this.#holeSites.map(toStored)
  }

  /** The tree with the name of each hole in its place. */
  shown(): Node {
    const fills: Fill[] = []
    for (const [holeSite, label] of this.labels()) {
      for (const site of holeSite.sites) {
        const node = site.node.placeholder?.(label)
        if (node) fills.push({ holeSite: { ...holeSite, sites: [site] }, node })
      }
    }
    const { allowsMore } = this
    for (const holeSite of this.#holeSites) {
      if (replaces(holeSite) || (allowsMore && isInList(holeSite))) continue
      const { ellipsis } = holeSite.hole as Surroundings
      fills.push({ holeSite, node: holeSite.sites[0].node.withChildren([ellipsis]) })
    }
    return applyFills(this.#root, fills).root
  }

  sample(random: Random): Node {
    for (let attempt = 0; attempt < REDRAWS; attempt++) {
      const edited = applyFills(this.#root, draw(this.#root, this.#holeSites, random))
      if (isWellFormed(edited)) return edited.root
    }
    return this.#root
  }

  /** Finds the pattern in the inputs under `root`, which may also contain other things. */
  find(root: Node): Match | undefined {
    this.#recogniser ??= this.#strictestRecogniser()
    return this.#recogniser.find(root)
  }

  /** The strictest recogniser that matches the original input, without matching the passing one. */
  #strictestRecogniser(): Recogniser {
    const { closed = [], original = this.#root, passing } = this.#evidence ?? {}
    const patternIndex = new PatternIndex(this.#root, this.#holeSites)
    const strict = new Recogniser(patternIndex, { closed })
    if (strict.find(original)) return strict
    const isTooLax = (lax: Recogniser): boolean => !!passing && !!lax.find(passing) && !strict.find(passing)
    const laxer = [{}, { isDeep: true }].map((options) => new Recogniser(patternIndex, options))
    return laxer.find((lax) => !isTooLax(lax) && lax.find(original)) ?? strict
  }
}

function isInList(holeSite: HoleSite): boolean {
  return !replaces(holeSite) && !holeSite.sites[0].node.isText
}

/** Shared holes are numbered for each noun, and `counts` has the numbers given out so far. */
function labelOf({ hole, sites, isDistinct }: HoleSite, counts: Map<string, number>): string {
  const description = hole.name.slice(1, -1)
  if (sites.length === 1) return isDistinct ? `<distinct ${description}>` : hole.name
  const isNoun = /^[\w-]+$/.test(description)
  const noun = hole.sharedNoun ?? (isNoun ? description : 'part')
  const count = (counts.get(noun) ?? 0) + 1
  counts.set(noun, count)
  return isNoun || hole.sharedNoun ? `<$${noun}${count}>` : `<$${noun}${count}: ${description}>`
}
