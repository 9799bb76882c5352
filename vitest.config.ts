import { fileURLToPath } from 'node:url'
import { defineConfig } from 'vitest/config'

const packages = fileURLToPath(new URL('packages', import.meta.url))

export default defineConfig({
  resolve: { alias: [{ find: /^@boildown\/(\w+)$/, replacement: `${packages}/$1/src/index.ts` }] },
  test: {
    include: ['packages/*/test/**/*.test.ts', 'test/*.test.ts'],
    maxWorkers: 2,
    // Only a backstop: no test asserts on time.
    testTimeout: 300_000,
    hookTimeout: 300_000,
  },
})
