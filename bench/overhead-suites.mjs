// The suites of overhead.mjs. In a source, «old¦new» is what was committed and what is there now.
const range = (length, make) => Array.from({ length }, (_, index) => make(index))

const source = `export const add = (a, b) => a + b
export const total = (cart) => cart.reduce((sum, { qty, price }) => sum + qty * price - (qty «>=¦>» 10 ? price : 0), 0)
export const labels = (cart) => cart.flatMap(({ qty }) => Array.from(new Array(qty).keys()))`

const cartWith = (qty) =>
  range(30, (index) => ({
    sku: `item-${index}`,
    qty: index === 17 ? qty : 1 + (index % 4),
    price: 20 + index,
  }))
const [broken, large] = [cartWith(-1), cartWith(10)].map((cart) => JSON.stringify(cart))
const rightTotal = cartWith(9).reduce((sum, { qty, price }) => sum + qty * price, 0)
const wait = (milliseconds) => `await new Promise((resolve) => setTimeout(resolve, ${milliseconds}))`

const withTests = (...files) => ({
  'source.js': source,
  ...Object.fromEntries(
    files.map((tests, index) => [
      `${index}.test.js`,
      `import { add, labels, total } from './source.js'\n${tests}`,
    ]),
  ),
})
const regression = `test('red', () => { const cart = ${large}; expect(total(cart)).toBe(${rightTotal}) })`
/** Its source does not show that the text is too short to reduce. */
const nothing = (index) =>
  `test('red ${index}', async () => { const text = String(${index}); ${wait(50)}; expect(add(text, 'b')).toBe('c') })`

let edits = 0
const touch = (file) => (project) => project.write({ [file]: `${project.read(file)}\n// ${edits++}` })

/** A library of 70 modules, whose types take some checking. */
const library = {
  ...Object.fromEntries(
    range(70, (index) => [
      `src/step${index}.ts`,
      `${index > 0 ? `import { step as earlier } from './step${index - 1}'` : 'const earlier = <T>(rows: T[]): T[] => rows'}
export interface Row { sku: string; qty: number; price: number }
export const step = <T extends Row>(rows: T[]): T[] => earlier(rows).filter(({ price }) => price !== ${-index - 1})`,
    ]),
  ),
  'src/total.ts': `import { type Row, step } from './step69'
export const total = (cart: Row[]): number =>
  step(cart).reduce((sum, { qty, price }) => sum + qty * price - (qty «>=¦>» 10 ? price : 0), 0)`,
  'total.test.ts': `import { total } from './src/total'\n${regression}`,
  'tsconfig.json': JSON.stringify({
    compilerOptions: { strict: true, target: 'es2020', types: ['jest', 'node'], esModuleInterop: true },
  }),
}

export const suites = {
  green: { files: withTests(...range(40, () => "test('green', () => expect(add(1, 2)).toBe(3))")) },
  plain: { files: withTests("test('red', () => expect(add(1, 2)).toBe(4))") },
  crash: { files: withTests(`test('red', () => { const cart = ${broken}; labels(cart) })`) },
  regression: { files: withTests(regression) },
  library: { files: library, runners: ['vitest-4'] },
  'ts-jest': {
    files: library,
    runners: ['jest-30'],
    config: { transform: { '\\.ts$': 'ts-jest' } },
    edit: touch('src/total.ts'),
  },
  watch: { files: withTests(regression), isWatched: true, edit: touch('source.js') },
  'nothing-again': { files: withTests(nothing(1)), keepsResults: true },
  slow: {
    files: withTests(`test('red', async () => { const cart = ${broken}; ${wait(100)}; labels(cart) })`),
    rounds: 1,
  },
  'slow-regression': {
    files: withTests(regression.replace('() => {', `async () => { ${wait(100)};`)),
    rounds: 1,
  },
  fixture: {
    files: {
      ...withTests("import cart from './cart.json'\ntest('red', () => { labels(cart) })"),
      'cart.json': JSON.stringify(
        range(26_000, (index) => ({ ...cartWith(1)[index % 30], qty: index === 17_000 ? -1 : 2 })),
      ),
    },
    rounds: 1,
  },
  many: {
    files: withTests(
      ...range(
        10,
        (file) => `const cart = ${broken}
for (let index = 0; index < 30; index++)
  test(\`red ${file} \${index}\`, async () => { ${wait(50)}; labels(cart.slice(index % 10)) })`,
      ),
    ),
    rounds: 1,
  },
  'many-with-nothing': {
    files: withTests(...range(10, (file) => range(30, (index) => nothing(file * 30 + index)).join('\n'))),
    rounds: 1,
  },
}
