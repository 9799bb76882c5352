// Bundles the workspace packages into dist/. `--no-types` skips the slow declarations.
import { copyFileSync, writeFileSync } from 'node:fs'
import { build } from 'esbuild'

const publicEntries = {
  index: 'packages/api/src/index.ts',
  vitest: 'packages/vitest/src/index.ts',
  jest: 'packages/jest/src/index.ts',
  'jest-sequencer': 'packages/jest/src/sequencer.ts',
}
const replicaEntries = {
  guard: 'packages/guard/src/preload.ts',
  'vitest-replica': 'packages/vitest/src/replica.ts',
  'vitest-agent': 'packages/vitest/src/agent.ts',
  'jest-replica': 'packages/jest/src/replica.ts',
}

const loadedByVite = {
  'vitest-setup': 'packages/vitest/src/setup.ts',
  'vitest-attach': 'packages/vitest/src/attach.ts',
}
const common = {
  outdir: 'dist',
  bundle: true,
  packages: 'external',
  platform: 'node',
  target: 'node20.19',
  logLevel: 'warning',
}

// One CommonJS build serves both loaders: Jest's sandbox cannot load ES modules without a flag.
await build({
  ...common,
  entryPoints: {
    cli: 'packages/cli/src/main.ts',
    ...publicEntries,
    ...replicaEntries,
  },
  outExtension: { '.js': '.cjs' },
  define: { 'import.meta.filename': '__filename', 'import.meta.dirname': '__dirname' },
})
await build({ ...common, entryPoints: loadedByVite, outExtension: { '.js': '.mjs' }, format: 'esm' })
copyFileSync('dist/vitest-setup.mjs', 'dist/vitest-setup.mts')
writeFileSync('dist/index.mjs', "export { reduce, reduceGenerated, reduceOnFail } from './index.cjs'\n")
writeFileSync('dist/vitest.mjs', "export { boildown } from './vitest.cjs'\n")

if (!process.argv.includes('--no-types')) {
  const { generateDtsBundle } = await import('dts-bundle-generator')
  const declarations = generateDtsBundle(
    Object.values(publicEntries).map((filePath) => ({
      filePath,
      output: { noBanner: true, exportReferencedTypes: false },
    })),
    { preferredConfigPath: 'tsconfig.json' },
  )
  Object.keys(publicEntries).forEach((name, index) => {
    writeFileSync(`dist/${name}.d.cts`, declarations[index])
    if (!name.startsWith('jest')) writeFileSync(`dist/${name}.d.mts`, declarations[index])
  })
}
