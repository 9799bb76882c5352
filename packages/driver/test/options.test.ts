import { expect, test } from 'vitest'
import { resolveOptions, resolvePluginOptions, resolveSetupOptions } from '../src/options/options.ts'

test('plugin options get their defaults and survive JSON', () => {
  const resolved = resolvePluginOptions({ exclude: 'slow/**', seed: undefined, maxRuns: Infinity })
  expect(JSON.parse(JSON.stringify(resolved))).toEqual({
    generalize: true,
    seed: 0,
    outputDir: '.boildown',
    timeLimit: 5000,
    totalTimeLimit: 30_000,
    sideEffects: 'block',
    baseline: 'auto',
    include: [],
    exclude: ['slow/**'],
  })
})

test.each([
  [resolveOptions, { timelimit: 1 }, /unknown option 'timelimit'.*timeLimit/],
  [resolveOptions, { constructor: 1 }, /unknown option 'constructor'/],
  [resolveOptions, { format: 'cobol' }, /'format' must be one of 'value'.*'cobol'/],
  [resolveOptions, { timeLimit: NaN }, /'timeLimit' must be a number/],
  [resolveOptions, 'ts', /must be an object/],
  [resolvePluginOptions, { sameFailure() {} }, /'sameFailure'.*'setup'/],
  [resolvePluginOptions, { baseline: '--output=x' }, /'baseline' must be/],
  [resolveSetupOptions, { default: { sameFailure: true } }, /'sameFailure' must be a function/],
  [resolveSetupOptions, { default() {} }, /Export it by name/],
])('a mistake is named (%#)', (resolve, options, message) => {
  expect(() => resolve(options)).toThrow(message)
})

test('a setup module may use named or default exports', () => {
  const sameFailure = () => true
  expect(resolveSetupOptions({ sameFailure, __esModule: true })).toEqual({ sameFailure })
  expect(resolveSetupOptions({ default: { sameFailure } })).toEqual({ sameFailure })
})
