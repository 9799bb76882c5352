// Checks the imports of packages/*/src, in the current folder. A package may use only those of an earlier
// layer, through their index. Inside a package there is no circle, between files or between folders.
import { readdirSync, readFileSync } from 'node:fs'
import { dirname, join, relative, sep } from 'node:path'

const layers = [
  ['core', 'conventions', 'debug', 'paths'],
  ['formats', 'failure'],
  ['generators'],
  ['report'],
  ['driver'],
  ['api', 'analysis'],
  ['protocol'],
  ['guard'],
  ['replica', 'supervisor'],
  ['vitest', 'jest', 'cli'],
]
const layerOf = (name) => layers.findIndex((layer) => layer.includes(name))

/** What runs in the user's process, or in a test's own, must not load what is for a replica. */
const onlyInReplica = { guard: ['replica', 'vitest', 'jest'], replica: ['vitest', 'jest'] }

function fault(owner, file, specifier) {
  if (specifier.startsWith('.')) {
    const target = relative(join('packages', owner), join(dirname(file), specifier))
    return target.startsWith('..') ? 'reaches into another package' : undefined
  }
  const [, used] = specifier.match(/^@boildown\/(.+)/) ?? []
  if (used === undefined) return owner === 'core' ? 'is outside core, which stands alone' : undefined
  if (onlyInReplica[used]?.includes(owner) === false) return 'is only for a replica'
  return layerOf(used) >= 0 && layerOf(used) < layerOf(owner) ? undefined : 'is not in an earlier layer'
}

/**
 * An import counts between two entries of the innermost folder that holds both files, and an entry is a
 * file or a whole subfolder. So one graph shows both kinds of circle.
 */
function entriesOf(file, target) {
  const [from, to] = [file.split(sep), target.split(sep)]
  const depth = from.findIndex((name, index) => name !== to[index]) + 1
  return depth === 0 ? [file, file] : [from, to].map((names) => names.slice(0, depth).join(sep))
}

/** Each circle as the imports that make it. `graph` maps an entry to those that it imports, and to how. */
function circlesIn(graph) {
  const circles = []
  const done = new Set()
  function visit(entry, path) {
    const start = path.findIndex((step) => step.entry === entry)
    if (start >= 0) circles.push(path.slice(start).map(({ how }) => how))
    if (start >= 0 || done.has(entry)) return
    for (const [next, how] of graph.get(entry) ?? []) visit(next, [...path, { entry, how }])
    done.add(entry)
  }
  for (const entry of graph.keys()) visit(entry, [])
  return circles
}

function fail(message) {
  console.error(message)
  process.exitCode = 1
}

for (const owner of readdirSync('packages')) {
  const source = join('packages', owner, 'src')
  const graph = new Map()
  for (const name of readdirSync(source, { recursive: true }).filter((each) => each.endsWith('.ts'))) {
    const file = join(source, name)
    const imports = readFileSync(file, 'utf8').matchAll(/(?:\bfrom |^import |\bimport\()'([^']+)'/gm)
    for (const [, specifier] of imports) {
      const reason = fault(owner, file, specifier)
      if (reason !== undefined) fail(`${file}: '${specifier}' ${reason}`)
      else if (specifier.startsWith('.')) {
        const [from, to] = entriesOf(file, join(dirname(file), specifier))
        graph.set(from, (graph.get(from) ?? new Map()).set(to, `${file} imports '${specifier}'`))
      }
    }
  }
  for (const circle of circlesIn(graph)) fail(`A circle of imports:\n  ${circle.join('\n  ')}`)
}
