// Imports point one way: a package may use only those of an earlier layer, through their index.
import { readdirSync, readFileSync } from 'node:fs'
import { dirname, join, relative } from 'node:path'

const layers = [
  ['core', 'conventions'],
  ['formats'],
  ['generators'],
  ['report'],
  ['api'],
  ['analysis'],
  ['protocol'],
  ['guard'],
  ['replica', 'supervisor'],
  ['vitest', 'jest', 'cli'],
]
const layerOf = (name) => layers.findIndex((layer) => layer.includes(name))

function fault(owner, file, specifier) {
  if (specifier.startsWith('.')) {
    const target = relative(join('packages', owner), join(dirname(file), specifier))
    return target.startsWith('..') ? 'reaches into another package' : undefined
  }
  const [, used] = specifier.match(/^@boildown\/(.+)/) ?? []
  if (used === undefined) return owner === 'core' ? 'is outside core, which stands alone' : undefined
  return layerOf(used) >= 0 && layerOf(used) < layerOf(owner) ? undefined : 'is not in an earlier layer'
}

for (const owner of readdirSync('packages')) {
  const source = join('packages', owner, 'src')
  for (const name of readdirSync(source, { recursive: true }).filter((each) => each.endsWith('.ts'))) {
    const file = join(source, name)
    const imports = readFileSync(file, 'utf8').matchAll(/(?:\bfrom |^import |\bimport\()'([^']+)'/gm)
    for (const [, specifier] of imports) {
      const reason = fault(owner, file, specifier)
      if (reason === undefined) continue
      console.error(`${file}: '${specifier}' ${reason}`)
      process.exitCode = 1
    }
  }
}
