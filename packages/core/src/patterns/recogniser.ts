// Finds a pattern in an input. It recurses only as deep as the pattern, which is small.
import { admits, type Node } from '../node.ts'
import { walk } from '../tree.ts'
import { applyFills, type Fill, type HoleSite } from './hole-site.ts'
import type { PatternIndex } from './pattern-index.ts'
import { type TokenRun, tokenRunOf } from './token-run.ts'

export interface Match {
  /** For each input, the node at which its part of the pattern was found. */
  readonly found: readonly Node[]
  /** The pattern with each hole filled by what it matched: the input, without what surrounds the match. */
  readonly instance: Node
  readonly fills: readonly Fill[]
}

/** What an input may have in it beyond the pattern. */
export interface MatchOptions {
  /** The gaps at which nothing else may stand. If undefined, all gaps are open and strings match loosely too. */
  readonly closed?: readonly HoleSite[]
  /** A part may lie deeper than in the pattern, inside something whose place it could take. */
  readonly isDeep?: boolean
  /** An empty string or block of a text may hold anything. */
  readonly fillsEmpties?: boolean
  /** The pattern is not looked for inside a value. */
  readonly isAtTop?: boolean
  /** Nothing else may stand in a string; nothing else anywhere; or not even other white space. */
  readonly exactly?: 'in texts' | 'everywhere' | 'to the letter'
  /** A text is matched by its tokens alone: next to each other, or with others of their line at its spaces. */
  readonly tokens?: 'adjacent' | 'spread'
}

/** What each hole site has matched so far. */
type Bindings = ReadonlyMap<HoleSite, Node>
type Matchings = Generator<Bindings>

/** What it costs to test a condition, in comparisons. */
const STEPS_OF_CONDITION = 30

const isEmptyText = ({ isSpliced, text }: Node): boolean =>
  isSpliced === true && /^(?:["'`{[(].)?$/.test(text ?? '')

/** In characters. A larger part of a text is cut into tokens only if it could hold a whole match. */
const LARGEST_OPENED = 400

/** The `table` with only the columns that the header of `model` names, if it has them all. */
function withColumnsOf(model: Node, table: Node): Node {
  const [names, header] = [model, table].map(({ children }) => children[0]?.children ?? []) as [
    Node[],
    Node[],
  ]
  const columns = names.map(({ text }) => header.findIndex((cell) => cell.text === text))
  if (columns.length === 0 || columns.some((column) => column < 0) || columns.length === header.length)
    return table
  const cut = (row: Node): Node => row.withChildren(columns.flatMap((column) => row.children[column] ?? []))
  return table.withChildren(table.children.map((row) => (row.type === 'row' ? cut(row) : row)))
}

export class Recogniser {
  readonly #patternIndex: PatternIndex
  readonly #options: MatchOptions
  /** The input node that each top-level part of the pattern was last matched with. */
  readonly #anchors = new Map<Node, Node>()
  #mostSteps = 0
  #steps = 0

  constructor(patternIndex: PatternIndex, options: MatchOptions) {
    this.#patternIndex = patternIndex
    this.#options = options
  }

  /** The last search ran out of steps. */
  get hasGivenUp(): boolean {
    return this.#steps > this.#mostSteps
  }

  /** Gives up after `mostSteps` comparisons. A pattern of two items needs some for each pair in a list. */
  find(input: Node, mostSteps: number): Match | undefined {
    const { root, condition } = this.#patternIndex
    this.#mostSteps = mostSteps
    this.#steps = 0
    const [bindings] = this.#inputsFrom(0, input, new Map())
    const found = root.children.map((part) => this.#placeOf(part))
    this.#anchors.clear()
    if (!bindings) return undefined
    const fills = [...(condition?.lacking(bindings) ?? []), ...bindings].map(([holeSite, node]) => ({
      holeSite,
      node: holeSite.hole.fitToSite?.(node) ?? node,
    }))
    const instance = applyFills(root, fills).root
    if (this.#options.exactly === 'to the letter' && instance.hash !== input.hash) return undefined
    return { found: found as Node[], instance, fills }
  }

  /** The input node that `part` matched. In a text, that of its content, which is more exact than the string. */
  #placeOf(part: Node): Node | undefined {
    const content = part.isText ? this.#anchors.get(this.#patternIndex.coreOf(part)) : undefined
    return content ?? this.#anchors.get(part)
  }

  *#inputsFrom(index: number, root: Node, bindings: Bindings): Matchings {
    const [part, input] = [this.#patternIndex.root.children[index], root.children[index]]
    if (!part) {
      const { condition } = this.#patternIndex
      if (condition) this.#steps += STEPS_OF_CONDITION
      return condition?.holds(bindings) === false ? undefined : yield bindings
    }
    if (!input) return
    for (const next of this.#firstUnlessBacktracking(
      part,
      this.#within(part, input, bindings, this.#options.isAtTop),
    ))
      yield* this.#inputsFrom(index + 1, root, next)
  }

  /** Matches `part` anywhere in `whole`. It does not enter strings: `#fits` does, if `part` is a string too. */
  *#within(part: Node, whole: Node, bindings: Bindings, isAtTop = false): Matchings {
    for (const { node } of walk(
      whole,
      (each) => !each.isText && !isAtTop && this.#patternIndex.mayHold(each, part),
    )) {
      if (this.hasGivenUp) return
      for (const next of this.#fits(part, node, bindings)) {
        this.#anchors.set(part, node)
        yield next
      }
    }
  }

  *#fits(part: Node, node: Node, bindings: Bindings): Matchings {
    const [patternIndex, options] = [this.#patternIndex, this.#options]
    if (this.#steps++ > this.#mostSteps) return
    const holeSite = patternIndex.holeSites.get(part)
    if (holeSite) {
      for (const each of holeSite.hole.partsOf?.(node) ?? [node]) {
        if (!this.hasGivenUp) yield* this.#bind(holeSite, each, bindings)
      }
      return
    }
    // In a deep match, a whole text of the pattern may match any part of the input's text.
    if (part.type !== node.type && !(options.isDeep && part.isWholeText && !node.isText)) return
    if (!patternIndex.mayHold(node, part)) return
    const wanted = patternIndex.outlineOf(part)
    // An empty list matches exactly: if it could hold more, it would have become a hole.
    if (wanted.length === 0 || (options.closed && patternIndex.exact.has(part))) {
      if (part.hash === node.hash || (options.fillsEmpties && isEmptyText(part))) yield bindings
    } else if (part.readAlike) {
      const texts = node.isText ? part.readAlike(node).children : []
      for (const text of texts) yield* this.#inText(part, text, bindings)
    } else if (part.isUnordered) yield* this.#inAnyOrder(part, wanted, patternIndex.outlineOf(node), bindings)
    else
      yield* this.#inOrder(
        part,
        0,
        patternIndex.outlineOf(part.isTable ? withColumnsOf(part, node) : node),
        0,
        bindings,
      )
  }

  *#inText(string: Node, text: Node, bindings: Bindings): Matchings {
    const [patternIndex, { exactly, tokens }] = [this.#patternIndex, this.#options]
    const core = patternIndex.coreOf(string)
    if (exactly) return yield* this.#within(core, patternIndex.coreOf(text), bindings, true)
    if (!tokens || (patternIndex.hasFreeText && !string.isFreeText))
      return yield* this.#within(core, text, bindings)
    const all = tokenRunOf(core, patternIndex).tokens
    const isVisible = (token: Node): boolean => token.text?.trim() !== '' || patternIndex.holeSites.has(token)
    const wanted = all.some(isVisible)
      ? all.slice(all.findIndex(isVisible), all.findLastIndex(isVisible) + 1)
      : all
    const offered = tokenRunOf(
      text,
      patternIndex,
      (node) => node.size <= LARGEST_OPENED || patternIndex.mayHold(node, core),
    )
    const first = patternIndex.holeSites.has(wanted[0] as Node) ? undefined : wanted[0]?.text
    const startsLine = this.#isClosed(string, 0)
    for (const [at, token] of offered.tokens.entries()) {
      if (first !== undefined && token.text !== first) continue
      if (startsLine && (offered.tokens[at - 1]?.text ?? '\n') !== '\n') continue
      for (const next of this.#alongTokens(wanted, offered, at, bindings)) {
        this.#anchors.set(core, token)
        yield next
      }
    }
  }

  *#alongTokens(
    [part, ...rest]: readonly Node[],
    offered: TokenRun,
    from: number,
    bindings: Bindings,
  ): Matchings {
    if (!part) return yield bindings
    const holeSite = this.#patternIndex.holeSites.get(part)
    if (this.#steps++ > this.#mostSteps) return
    for (const [node, end] of offered.starts[from] ?? []) {
      const matchings = holeSite
        ? this.#bind(holeSite, node, bindings)
        : node.text === part.text
          ? [bindings]
          : []
      for (const next of matchings) {
        yield* this.#alongTokens(rest, offered, end, next)
        const isGap = this.#options.tokens === 'spread' && node.text === ' '
        for (let at = end; isGap && (offered.tokens[at]?.text ?? '\n') !== '\n'; at++)
          yield* this.#alongTokens(rest, offered, at + 1, next)
      }
    }
  }

  *#fitsPlaceOf(part: Node, place: Node, bindings: Bindings): Matchings {
    yield* this.#fits(part, place, bindings)
    if (!this.#options.isDeep || part.sort === undefined || part.isText) return
    // Nearly any value has a number or a string somewhere in it.
    if (this.#patternIndex.holeSites.has(part) && !part.isSpliced) return
    const core = part.outline ? this.#patternIndex.coreOf(part) : part
    for (const { node } of walk(place, (each) => !each.isText && this.#patternIndex.mayHold(each, part))) {
      if (this.#steps++ > this.#mostSteps) return
      if (node !== place && admits(place, node))
        yield* this.#fits(node.type === part.type ? part : core, node, bindings)
    }
  }

  *#bind(holeSite: HoleSite, node: Node, bindings: Bindings): Matchings {
    const earlier = bindings.get(holeSite)
    if (earlier) return earlier.hash === node.hash ? yield bindings : undefined
    if (!holeSite.hole.matches(node) || (holeSite.isDistinct && this.#patternIndex.fixedNames.has(node.hash)))
      return
    for (const [other, { hash }] of bindings) {
      const mustDiffer =
        (holeSite.isDistinct && other.hole.isName) || (other.isDistinct && holeSite.hole.isName)
      if (mustDiffer && hash === node.hash) return
    }
    yield new Map(bindings).set(holeSite, node)
  }

  /** Children that the pattern lacks are passed over if they are optional, and the gap is not closed. */
  *#inOrder(
    part: Node,
    index: number,
    offered: readonly Node[],
    from: number,
    bindings: Bindings,
  ): Matchings {
    const child = this.#patternIndex.outlineOf(part)[index]
    const isOpen = !this.#isClosed(part, index)
    if (!child)
      return offered.slice(from).every(({ optional, column }) => (optional || column !== undefined) && isOpen)
        ? yield bindings
        : undefined
    // Without backtracking, the first optional node that fits is best: it leaves most for the rest to match.
    const isFirstBest = !this.#patternIndex.needsBacktracking.has(child) && !this.#isClosed(part, index + 1)
    let hasFitted = false
    for (let at = from, node = offered[at]; node && this.#steps <= this.#mostSteps; node = offered[++at]) {
      if (!(hasFitted && isFirstBest && node.optional)) {
        for (const next of this.#firstUnlessBacktracking(child, this.#fitsPlaceOf(child, node, bindings))) {
          hasFitted ||= node.optional
          yield* this.#inOrder(part, index + 1, offered, at + 1, next)
        }
      }
      if (!node.optional || !isOpen) return
    }
  }

  *#inAnyOrder(part: Node, wanted: readonly Node[], offered: readonly Node[], bindings: Bindings): Matchings {
    const [child, ...rest] = wanted
    if (!child) return offered.length === 0 || !this.#isClosed(part) ? yield bindings : undefined
    if (this.#patternIndex.mayLack(child) && !offered.some(({ key }) => key === child.key))
      return yield* this.#inAnyOrder(part, rest, offered, bindings)
    for (const [at, node] of offered.entries()) {
      for (const next of this.#firstUnlessBacktracking(child, this.#fits(child, node, bindings))) {
        this.#steps += offered.length
        yield* this.#inAnyOrder(part, rest, offered.toSpliced(at, 1), next)
      }
    }
  }

  *#firstUnlessBacktracking(part: Node, matchings: Matchings): Matchings {
    for (const matching of matchings) {
      yield matching
      if (!this.#patternIndex.needsBacktracking.has(part)) return
    }
  }

  /** Whether nothing may be inserted into `list` at that gap, or with no `at`, at some gap. */
  #isClosed(list: Node, at?: number): boolean {
    const { closed = [], exactly } = this.#options
    const isExact = exactly === 'in texts' ? list.text !== undefined : exactly !== undefined
    return isExact || closed.some(({ sites, gap }) => sites[0].node === list && gap === (at ?? gap))
  }
}
