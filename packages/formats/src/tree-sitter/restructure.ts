// Edits of a small program that change several places at once, or that no node of its tree stands for.
import type { Range } from '../text/language.ts'
import type { Dialect } from './grammars.ts'
import { ancestorsOf, bracketOf, isName, isSeparator, leavesOf, nodesUnder, sortOf } from './nodes.ts'
import type { Parse, SyntaxNode } from './runtime.ts'

/** In tokens. The number of edits grows faster than the program. */
const LARGEST = 300
const LONGEST_WINDOW = 4
const MOST_STAND_INS = 4

/** Replaces a range. Without `text`, it deletes it. */
type Splice = Range & { readonly text?: string }

interface Program {
  readonly dialect: Dialect
  readonly nodes: SyntaxNode[]
  readonly leaves: SyntaxNode[]
  /** The places of each name, in the order of the text. */
  readonly uses: Map<string, SyntaxNode[]>
  sourceOf(range: Range): string
}

/** Other texts that parse no worse, the shortest first. */
export function* restructured(text: string, parse: Parse, dialect: Dialect): Generator<string> {
  const { root, errors } = parse(text)
  const leaves = leavesOf(root)
  if (leaves.length > LARGEST) return
  const sourceOf = ({ start, end }: Range): string => text.slice(start, end)
  const uses = new Map<string, SyntaxNode[]>()
  for (const leaf of leaves.filter(isName))
    uses.set(sourceOf(leaf), [...(uses.get(sourceOf(leaf)) ?? []), leaf])
  const program = { dialect, nodes: nodesUnder(root), leaves, uses, sourceOf }
  const shared = [...uses.values()].filter((places) => places.length > 1)
  // An import may give a name in its path.
  const quoting = (name: string): SyntaxNode[] =>
    leaves.filter((leaf) => leaf.type.includes('string') && /\w+(?=\W*$)/.exec(sourceOf(leaf))?.[0] === name)
  const edits = [
    ...[...uses].flatMap(([name, places]) => withoutUses([...places, ...quoting(name)])),
    ...shared.flatMap((places) => [
      ...withoutDefinition(places, program),
      ...withoutArguments(places, program),
      ...withoutWrapper(places, program),
    ]),
    ...unwrapped(program),
    ...shortened(program),
    ...windows(leaves),
  ]
  const weightOf = (each: string): number => each.replace(/\s/g, '').length
  const shorter = [...new Set(edits.map((splices) => spliced(text, splices)))]
    .map((each) => ({ text: each, weight: weightOf(each) }))
    .filter(({ weight }) => weight < weightOf(text))
    .sort((a, b) => a.weight - b.weight)
  for (const each of shorter) if (parse(each.text).errors <= errors) yield each.text
}

/** A splice inside another is dropped. Words that would run together are kept apart. */
function spliced(text: string, splices: readonly Splice[]): string {
  let [result, position] = ['', 0]
  const add = (part: string): void => {
    result += /\w$/.test(result) && /^\w/.test(part) ? ` ${part}` : part
  }
  for (const { start, end, text: inserted = '' } of splices.toSorted(
    (a, b) => a.start - b.start || b.end - a.end,
  )) {
    if (start >= position) for (const part of [text.slice(position, start), inserted]) add(part)
    position = Math.max(position, end)
  }
  add(text.slice(position))
  return result
}

const replacing = ({ start, end }: Range, text: string): Splice => ({ start, end, text })

/** The node with the comma that parts it from a neighbour. */
function withSeparator(node: SyntaxNode): Range {
  const siblings = node.parent?.children ?? []
  const index = siblings.indexOf(node)
  const [before, after] = [siblings[index - 1], siblings[index + 1]]
  if (after && isSeparator(after)) return { start: node.start, end: after.end }
  return { start: before?.type === ',' ? before.start : node.start, end: node.end }
}

const around = (node: SyntaxNode, isWanted: (each: SyntaxNode) => boolean): SyntaxNode =>
  [node, ...ancestorsOf(node)].find(isWanted) ?? node

const isStatement = (node: SyntaxNode): boolean => sortOf(node) === 'statement' || !node.parent?.parent

const isItem = (node: SyntaxNode): boolean =>
  isStatement(node) || (node.parent !== undefined && bracketOf(node.parent) !== undefined)

/** For a variable that may not be unused, or a field and its values: all that mentions it goes at once. */
function withoutUses(places: readonly SyntaxNode[]): Splice[][] {
  if (places.length < 2) return []
  return [isItem, isStatement].map((isWanted) =>
    places.map((place) => withSeparator(around(place, isWanted))),
  )
}

/** For an alias, a variable or a class: its uses get what it stands for, a built-in, or another name. */
function withoutDefinition(places: readonly SyntaxNode[], { dialect, uses, sourceOf }: Program): Splice[][] {
  const [first] = places as [SyntaxNode]
  const name = places.find(({ field }) => field === 'name' || field === 'declarator') ?? first
  const outermost = around(name, ({ parent }) => !parent?.parent)
  const others = [...uses].filter(
    ([, [other]]) => other !== first && other && sortOf(other) === sortOf(first),
  )
  return [...new Set([around(name, isItem), outermost])].flatMap((definition) => {
    const rest = places.filter(({ start }) => start < definition.start || start >= definition.end)
    const values = nodesUnder(definition).filter(
      (node) => node.start >= name.end && /^(?:type|expression)$/.test(sortOf(node) ?? ''),
    )
    const standIns = [
      ...(sortOf(name) === 'type' ? dialect.types : ['0']),
      ...[...values.slice(0, 1), ...values.slice(-1)].map(sourceOf),
      ...nodesUnder(definition)
        .filter(({ field }) => /^(?:value|type|right)$/.test(field ?? ''))
        .slice(0, 2)
        .map(sourceOf),
      ...others.slice(0, MOST_STAND_INS).map(([other]) => other),
    ]
    // A use may be a call, or have type arguments.
    const applied = rest.map((use) =>
      use.parent?.children[0] === use && listsAfter(use).length > 0 ? use.parent : use,
    )
    return (rest.length === 0 ? [] : standIns).flatMap((standIn) =>
      [rest, applied].map((targets) => [
        withSeparator(definition),
        ...targets.map((use) => replacing(use, standIn)),
      ]),
    )
  })
}

function listsAfter(name: SyntaxNode): SyntaxNode[] {
  const called = around(name, (node) => node.parent?.children.at(-1) !== node)
  return (called.parent?.children ?? []).filter(
    (node) => node.start >= name.end && /[(<[]/.test(bracketOf(node) ?? ''),
  )
}

/** For a parameter, which must go together with the argument in its position of every call. */
function withoutArguments(places: readonly SyntaxNode[], { leaves }: Program): Splice[][] {
  // A template's parameters stand before its name.
  const headers = places
    .flatMap(ancestorsOf)
    .flatMap(({ children: [keyword, list] }) => (keyword?.type === 'template' && list ? [list] : []))
  const all = [...new Set([...headers.slice(0, 1), ...places.flatMap(listsAfter)])]
  return [...'(<['].flatMap((bracket) => {
    const lists = all.filter((list) => bracketOf(list) === bracket)
    if (lists.length < 2) return []
    const items = lists.map(({ children }) => children.filter(({ isNamed }) => isNamed))
    const longest = Math.max(...items.map(({ length }) => length))
    const keywordOf = (list: SyntaxNode): Range => leaves.findLast(({ end }) => end <= list.start) ?? list
    return [
      lists.flatMap((list) => (headers.includes(list) ? [keywordOf(list), list] : [list])),
      // Counted from the end too, since a method's first parameter has no argument.
      ...Array.from({ length: 2 * longest }, (_, index) =>
        items.flatMap((each) => each.at(index - longest) ?? []).map(withSeparator),
      ),
    ]
  })
}

/** For a wrapper that must agree in several places, such as `Option<T>`: each gives way to its first argument. */
function withoutWrapper(places: readonly SyntaxNode[], { sourceOf }: Program): Splice[][] {
  const splices = places.flatMap((use) => {
    const [list] = listsAfter(use)
    const first = list?.children.find(({ isNamed }) => isNamed)
    return list?.parent && first ? [replacing(list.parent, sourceOf(first))] : []
  })
  return splices.length === places.length ? [splices] : []
}

/** For a namespace, a class or a call of which only the inside matters, and for a part of another sort. */
function unwrapped({ nodes, sourceOf }: Program): Splice[][] {
  return nodes.flatMap((node) => {
    const places = ancestorsOf(node).filter(({ parent }) => parent)
    const inside = bracketOf(node) && sourceOf(node).slice(1, -1).trim()
    const hoisted = node.isNamed ? places.slice(0, 2).map((place) => [replacing(place, sourceOf(node))]) : []
    if (!inside) return hoisted
    return [...hoisted, ...[node, ...places.slice(0, 3)].map((place) => [replacing(place, inside)])]
  })
}

/** For a long keyword or type, and for an expression whose value does not matter. */
function shortened({ nodes, uses, dialect, sourceOf }: Program): Splice[][] {
  return nodes.flatMap((node) => {
    const sort = sortOf(node)
    const names = [...uses].filter(([, [first]]) => first && sortOf(first) === sort).map(([name]) => name)
    const isKeyword = !node.isNamed && /^\w+$/.test(node.type)
    const builtIns = sort === 'expression' ? ['0', '{}'] : sort === 'type' || isKeyword ? dialect.types : []
    const equals = nodes.filter((other) => other.type === node.type && sourceOf(other) === sourceOf(node))
    return [...builtIns, ...(sort && sort !== 'statement' ? names.slice(0, MOST_STAND_INS) : [])].flatMap(
      (text) => [equals.map((each) => replacing(each, text)), [replacing(node, text)]],
    )
  })
}

/** For tokens that belong to different nodes, such as the end of one declaration and the start of the next. */
function windows(leaves: readonly SyntaxNode[]): Splice[][] {
  return leaves.flatMap(({ start }, index) =>
    leaves.slice(index, index + LONGEST_WINDOW).map(({ end }) => [{ start, end }]),
  )
}
