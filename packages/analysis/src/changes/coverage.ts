/** Statement coverage by probes in the source, which needs no source map and nothing of the runner. */
import type { Node } from '@babel/types'
import { conventions } from '@boildown/conventions'
import { debugError } from '@boildown/debug'
import { endOf, isFunction, parseModule, startOf, withoutPreamble } from '../instrument/syntax.ts'
import { isInert, type Range } from './items.ts'

/** The global set to which each probe adds its id. */
export const COVERED = '__boildownCovered'
/** Code outside every probed statement, which is there once its module has loaded. */
export const TOP_LEVEL = -1

export const probeId = (fileIndex: number, probe: number): string => `${fileIndex}:${probe}`

interface Probe {
  node: Node
  /** What goes before and after the node, with `%` for the probe's expression. */
  around: [string, string]
}

/** Undefined for what is no script, or has syntax that only the user's transformer knows. */
export function withProbes(text: string, file: string, fileIndex: number): string | undefined {
  const source = withoutPreamble(text)
  const probes = probesIn(source, file)?.probes
  if (!probes) return undefined
  const insertions = probes.flatMap(({ node, around }, index) => {
    const code = `globalThis.${COVERED}?.add('${probeId(fileIndex, index)}')`
    const [before = '', after = ''] = around.map((each) => each.replace('%', code))
    // At one position, inner nodes close first and open last.
    return [
      { at: startOf(node), order: index, text: before },
      { at: endOf(node), order: -index - 1, text: after },
    ]
  })
  insertions.sort((a, b) => a.at - b.at || a.order - b.order)
  const pieces = insertions.map(
    ({ at, text }, index) => source.slice(insertions[index - 1]?.at ?? 0, at) + text,
  )
  return `// @ts-nocheck\n${pieces.join('')}${source.slice(insertions.at(-1)?.at ?? 0)}`
}

/** Tells which probes stand for the code in a range. Undefined for a file that has none. */
export function probeFinder(source: string, file: string): ((range: Range) => Set<number>) | undefined {
  const regions = probesIn(source, file)?.regions
  if (!regions) return undefined
  const owners = new Int32Array(source.length + 1).fill(TOP_LEVEL)
  for (const { node, probe } of regions) owners.fill(probe ?? TOP_LEVEL, startOf(node), endOf(node))
  return ([start, end]) => {
    const words = Array.from(source.slice(start, end).matchAll(/\w+/g), ({ index }) => start + index)
    return new Set((words.length > 0 ? words : [start]).map((at) => owners[at] ?? TOP_LEVEL))
  }
}

/** A function or a block has run if its first statement has. Outer regions come first. */
function probesIn(
  source: string,
  file: string,
): { probes: Probe[]; regions: { node: Node; probe?: number }[] } | undefined {
  const probes: Probe[] = []
  const regions: { node: Node; probe?: number }[] = []
  function visit(node: Node, around?: Probe['around']): void {
    const first = probes.length
    const isRegion = around !== undefined || isFunction(node) || node.type === 'BlockStatement'
    const region: (typeof regions)[number] = { node }
    if (isRegion) regions.push(region)
    if (around) probes.push({ node, around })
    for (const [key, value] of Object.entries(node)) {
      for (const child of key === 'extra' || key === 'loc' ? [] : [value].flat())
        if (typeof child?.type === 'string') visit(child, probeFor(child, node, key))
    }
    region.probe = probes.length > first ? first : undefined
  }
  try {
    if (!conventions.scriptFile.test(file)) return undefined
    visit(parseModule(source, file))
    return { probes, regions: regions.filter(({ probe }) => probe !== undefined) }
  } catch (error) {
    return debugError(`reading ${file} for coverage`, error)
  }
}

function probeFor(node: Node, parent: Node, key: string): Probe['around'] | undefined {
  if (node.type === 'BlockStatement') return undefined
  if (parent.type === 'ArrowFunctionExpression' && key === 'body') return ['(%, ', ')']
  if (parent.type === 'IfStatement' && key !== 'test') return ['{%;', '}']
  const isListed =
    (key === 'body' && /^(Program|BlockStatement)$/.test(parent.type)) ||
    (key === 'consequent' && parent.type === 'SwitchCase')
  const declared = ('declaration' in node && node.declaration) || node
  if (!isListed || isInert(node) || /^(Function|Import)Declaration$/.test(declared.type)) return undefined
  // TypeScript wants nothing before it.
  const callsSuper = node.type === 'ExpressionStatement' && Object(node.expression).callee?.type === 'Super'
  return callsSuper ? ['', ';%;'] : [';%;', '']
}
