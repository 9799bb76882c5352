/** A test's result, with defaults for all that is not given. */
export function resultWith({
  name = 'a test',
  minimal,
  pattern,
  signature,
  originals = [],
  regressionTest,
  ...report
}) {
  return {
    test: { file: 'a.test.js', name, index: 0 },
    signature: signature ?? { thrown: 'Error', at: 'parse (a.js:1:1)', calls: ['parse'] },
    report: {
      inputs: [{ name: 'input', kind: 'text', extension: 'txt', minimal, pattern, keptFrom: [] }],
      sizeBefore: 900,
      sizeAfter: minimal.length,
      runs: 12,
      milliseconds: 1,
      samples: pattern && { run: 100, failed: 100 },
      ...report,
    },
    originals,
    sizes: [
      [0, 900],
      [3, 200],
      [12, 9],
    ],
    regressionTest,
  }
}
