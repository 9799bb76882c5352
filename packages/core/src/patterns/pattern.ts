import type { Node, Surroundings } from '../node.ts'
import type { Random } from '../random.ts'
import { applyEdits, childSites, isWellFormed, nodeAt, nodesOf, type Site, walk } from '../tree.ts'
import type { Condition } from './condition.ts'
import { applyFills, byNode, draw, type Fill, type HoleSite, only, replaces, sampleOf } from './hole-site.ts'
import { type Evidence, Matcher, STEPS } from './matcher.ts'
import { PatternIndex } from './pattern-index.ts'
import type { Match } from './recogniser.ts'
import { type StoredHoleSite, toStored } from './stored-hole-site.ts'
import { gapsIn } from './surroundings.ts'

/** How often a sample is drawn again because it is not well formed. */
const REDRAWS = 20
/** And its surroundings, because they hold a second culprit. */
const SURROUNDING_DRAWS = 3

/** Among tags, a hole in angle brackets would read as one more. */
const TAG = /<[/?!]?\p{L}[^<>]*>/u

/** A tree in which some nodes stand for any member of a hole, perhaps under a condition. */
export class Pattern {
  readonly root: Node
  readonly #holeSites: readonly HoleSite[]
  readonly #condition: Condition | undefined
  readonly #evidence: Evidence
  #knownMatcher: Matcher | undefined

  constructor(root: Node, holeSites: readonly HoleSite[], evidence?: Evidence, condition?: Condition) {
    this.root = root
    this.#holeSites = holeSites
    this.#condition = condition
    this.#evidence = evidence ?? { closed: [], original: root, passed: [] }
  }

  get #allSites(): HoleSite[] {
    return [...this.#holeSites, ...(this.#condition?.holeSites ?? [])]
  }

  get #matcher(): Matcher {
    this.#knownMatcher ??= new Matcher(
      new PatternIndex(this.root, this.#allSites, this.#condition),
      this.#evidence,
    )
    return this.#knownMatcher
  }

  get clause(): string | undefined {
    return this.#condition?.clause
  }

  /** Its instances differ in more than their surroundings. */
  get hasHoles(): boolean {
    return this.#holeSites.some(replaces) || this.labels().size > 0
  }

  /** Every list may hold more items at every gap. The report says so once, in place of an ellipsis at each. */
  get allowsMore(): boolean {
    return this.#isOpenEverywhere && (this.#condition !== undefined || this.#holeSites.some(replaces))
  }

  get #isOpenEverywhere(): boolean {
    const gaps = gapsIn(this.root, this.#allSites).filter(({ site }) => !site.node.isText)
    const open = this.#holeSites.filter(isInList)
    return open.length > 0 && open.length === gaps.length
  }

  /** A reader takes for granted that other things may surround a minimal input. */
  get saysMoreThanMinimal(): boolean {
    const isOrdered = (holeSite: HoleSite): boolean =>
      isInList(holeSite) && !holeSite.sites[0].node.isUnordered
    const lacksKey = [...(this.#condition?.labels.values() ?? [])].includes(null)
    const saysWhere = this.#holeSites.some(isOrdered) && this.#evidence.closed.some(isOrdered)
    return this.labels().size > 0 || lacksKey || saysWhere
  }

  /** It matches an input that was seen to pass, however strictly it is read. */
  get isRefuted(): boolean {
    return this.#matcher.isRefuted
  }

  /** The original input is known not to match. */
  get isPartial(): boolean {
    return this.#matcher.isPartial
  }

  /** Its matches in inputs that were seen to pass, when it is read as it is written. */
  falseMatches(): Iterable<Match> {
    return this.#matcher.falseMatches()
  }

  /** The text that `shown` has in the place of each hole. */
  labels(): Map<HoleSite, string> {
    const holeSites = byNode(this.#allSites)
    const counts = new Map<string, number>()
    const isMarkup = nodesOf(this.root, ({ isText }) => !isText).some(({ text = '' }) => TAG.test(text))
    const labels = new Map<HoleSite, string>()
    for (const holeSite of new Set(nodesOf(this.root).map((node) => holeSites.get(node)))) {
      if (!holeSite?.hole.name || holeSite.hole.isInvisible) continue
      const label = labelOf(holeSite, counts)
      labels.set(holeSite, isMarkup && holeSite.sites[0].node.isSpliced ? `‹${label.slice(1, -1)}›` : label)
    }
    return labels
  }

  /** A condition rests on the original's values. It is stored as a hole that no site offers, and so is found anew. */
  stored(): StoredHoleSite[] {
    return this.#condition ? [{ paths: [], name: 'condition' }] : this.#holeSites.map(toStored)
  }

  /** The tree with the name of each hole in its place. */
  shown(): Node {
    const labelled = [...this.labels()].flatMap(([{ sites }, label]) =>
      sites.map((site): [Site, string] => [site, label]),
    )
    for (const [{ sites }, label] of this.#condition?.labels ?? []) {
      const path = sites[0].path?.parent
      const node = nodeAt(this.root, path) as Node
      if (label === null) labelled.push([{ path, node }, `no ${node.key}`])
    }
    const fills = labelled.flatMap(([site, label]) => {
      const node = site.node.placeholder?.(label)
      return node ? only(site, node) : []
    })
    const { allowsMore } = this
    for (const holeSite of this.#holeSites) {
      if (replaces(holeSite) || (allowsMore && isInList(holeSite))) continue
      const { ellipsis } = holeSite.hole as Surroundings
      fills.push({ holeSite, node: holeSite.sites[0].node.withChildren([ellipsis]) })
    }
    return applyFills(this.root, fills).root
  }

  /** A member for each hole. */
  draw(random: Random): Fill[] {
    return [
      ...(this.#condition?.draw(random) ?? []),
      ...draw(this.root, this.#holeSites.filter(replaces), random),
    ]
  }

  /** `fills`, and other children at about half of the gaps, such that the failure still rests on the holes. */
  surrounded(fills: readonly Fill[], random: Random): readonly Fill[] {
    const gaps = this.#holeSites.filter((holeSite) => !replaces(holeSite))
    for (let attempt = 0; attempt < SURROUNDING_DRAWS && gaps.length > 0; attempt++) {
      const additions = gaps
        .filter(() => fills.length === 0 || random.bool())
        .map((holeSite) => ({ holeSite, node: sampleOf(holeSite, random) }))
      if (!this.#holdsSecondCulprit(fills, additions)) return [...fills, ...additions]
    }
    return fills
  }

  /** Whether the pattern is still there when one of its own items is taken from among the added ones. */
  #holdsSecondCulprit(fills: readonly Fill[], additions: readonly Fill[]): boolean {
    const ofItems = additions.filter(({ holeSite }) => (holeSite.hole as Surroundings).originalItems)
    const added = new Set(ofItems.flatMap(({ node }) => node.children))
    if (added.size === 0) return false
    const { root } = applyFills(this.root, [...fills, ...additions])
    return [...walk(root, (node) => !node.isText && !added.has(node))]
      .filter(({ node }) => !node.isText && node.children.some((child) => added.has(child)))
      .flatMap(childSites)
      .some(
        ({ path, node }) =>
          !added.has(node) && this.matchesStrictly(applyEdits(root, [{ path, node: undefined }]).root),
      )
  }

  sample(random: Random): Node {
    for (let attempt = 0; attempt < REDRAWS; attempt++) {
      const edited = applyFills(this.root, this.surrounded(this.draw(random), random))
      if (isWellFormed(edited)) return edited.root
    }
    return applyFills(this.root, this.#condition?.seed ?? []).root
  }

  matchesStrictly(root: Node): boolean {
    return this.#matcher.findStrictly(root) !== undefined
  }

  /** Finds the pattern in the inputs under `root`, which may also contain other things. */
  find(root: Node): Match | undefined {
    return this.#matcher.find(root, STEPS.forUser)
  }

  /** The same, for the search, which cannot afford to look as long. */
  seemsToMatch(root: Node): boolean {
    return this.#matcher.find(root, STEPS.inOthers) !== undefined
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
