import type { Surroundings } from '../hole.ts'
import type { Node } from '../node.ts'
import type { Random } from '../random.ts'
import { isWellFormed, walk } from '../tree.ts'
import { applyFills, byNode, draw, type Fill, type Opening, replaces } from './opening.ts'
import { type Match, Recogniser } from './recogniser.ts'
import { type StoredHoleSite, sketchOf } from './sketch.ts'
import { gapsIn } from './surroundings.ts'
import { Template } from './template.ts'

/** What is known about inputs that hold more than the pattern. */
interface Evidence {
  /** Gaps at which other children made the test pass. */
  readonly closed: readonly Opening[]
  readonly original: Node
  readonly passing: Node | undefined
}

/** How often a sample is drawn again because it is not well formed. */
const REDRAWS = 20

/** A tree in which some nodes stand for any member of a hole. */
export class Pattern {
  private readonly root: Node
  private readonly openings: readonly Opening[]
  private readonly evidence: Evidence | undefined
  private recogniser: Recogniser | undefined

  constructor(root: Node, openings: readonly Opening[], evidence?: Evidence) {
    this.root = root
    this.openings = openings
    this.evidence = evidence
  }

  /** Every list of it may hold more, anywhere. That is said once, and not with an ellipsis at each gap. */
  get allowsMore(): boolean {
    const gaps = gapsIn(this.root, this.openings).filter(({ site }) => !site.node.reread)
    const open = this.openings.filter(isInList)
    return open.length > 0 && open.length === gaps.length && this.openings.some(replaces)
  }

  /** What `shown` has in the place of each hole. */
  labels(): Map<Opening, string> {
    const openings = byNode(this.openings)
    const counts = new Map<string, number>()
    const labels = new Map<Opening, string>()
    for (const opening of new Set(Array.from(walk(this.root), ({ node }) => openings.get(node)))) {
      if (opening && !opening.hole.isInvisible) labels.set(opening, labelOf(opening, counts))
    }
    return labels
  }

  sketch(): StoredHoleSite[] {
    return this.openings.map(sketchOf)
  }

  /** The tree with the name of each hole in its place. */
  shown(): Node {
    const fills: Fill[] = []
    for (const [opening, label] of this.labels()) {
      for (const site of opening.sites) {
        const node = site.node.placeholder?.(label)
        if (node) fills.push({ opening: { ...opening, sites: [site] }, node })
      }
    }
    const { allowsMore } = this
    for (const opening of this.openings) {
      if (replaces(opening) || (allowsMore && isInList(opening))) continue
      const { ellipsis } = opening.hole as Surroundings
      fills.push({ opening, node: opening.sites[0].node.withChildren([ellipsis]) })
    }
    return applyFills(this.root, fills).root
  }

  sample(random: Random): Node {
    for (let attempt = 0; attempt < REDRAWS; attempt++) {
      const edited = applyFills(this.root, draw(this.root, this.openings, random))
      if (isWellFormed(edited)) return edited.root
    }
    return this.root
  }

  /** Where each input under `root` has its part of the pattern in it, perhaps among other things. */
  find(root: Node): Match | undefined {
    this.recogniser ??= this.strictestRecogniser()
    return this.recogniser.find(root)
  }

  /** The original is known to fail, so it shows how much leeway is needed. The passing input shows what is too much. */
  private strictestRecogniser(): Recogniser {
    const { closed = [], original = this.root, passing } = this.evidence ?? {}
    const template = new Template(this.root, this.openings)
    const strict = new Recogniser(template, { closed })
    if (strict.find(original)) return strict
    const isTooLax = (lax: Recogniser): boolean => !!passing && !!lax.find(passing) && !strict.find(passing)
    const laxer = [{}, { isDeep: true }].map((leeway) => new Recogniser(template, leeway))
    return laxer.find((lax) => !isTooLax(lax) && lax.find(original)) ?? strict
  }
}

function isInList(opening: Opening): boolean {
  return !replaces(opening) && !opening.sites[0].node.reread
}

/** Shared holes are numbered for each noun, and `counts` has the numbers given out so far. */
function labelOf({ hole, sites, isDistinct }: Opening, counts: Map<string, number>): string {
  const description = hole.name.slice(1, -1)
  if (sites.length === 1) return isDistinct ? `<distinct ${description}>` : hole.name
  const isNoun = /^[\w-]+$/.test(description)
  const noun = hole.sharedNoun ?? (isNoun ? description : 'part')
  const count = (counts.get(noun) ?? 0) + 1
  counts.set(noun, count)
  return isNoun || hole.sharedNoun ? `<$${noun}${count}>` : `<$${noun}${count}: ${description}>`
}
