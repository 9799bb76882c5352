import { beforeAll, describe, expect, test } from 'vitest'
import { gist, isFullRun, Project, runners, section } from './support/project.ts'

const helpers = (count) =>
  Array.from(
    { length: count },
    (_, index) => `export const step${index} = (n) => «n + ${index}¦${index} + n»`,
  ).join('\n')

const files = {
  'src/steps.js': helpers(12),
  'src/unused.js': helpers(5),
  'src/cart.js': `import { step1, step2 } from './steps.js'
export class Cart {
  lines = []
  add(name, qty) {
    const line = this.lines.find((each) => «each.name === name¦name === each.name»)
    if (!line) return this.lines.push({ name, qty })
    line.qty «+=¦=» qty
  }
}
export function twoBulbs() {
  const cart = new Cart()
  cart.add('bulb', step1(0))
  cart.add('bulb', step2(0))
  return cart.lines[0].qty
}
export function total(lines) {
  const cart = new Cart()
  for (const { name, qty } of lines) cart.add(name, qty)
  return cart.lines.reduce((sum, { qty }) => sum + qty, 0)
}
`,
  'src/tax.js': `export function «rate¦taxRate»(«country¦{ country }») {
  return country === 'DE' ? «19¦16» : 0
}
`,
  'src/bill.js': `import { «rate¦taxRate» } from './tax.js'
«¦import { rounded } from './round.js'»
export const tax = (country) => «rate(country)¦taxRate({ country })»
export const cents = (euros) => «Math.round(euros * 100)¦rounded(euros * 100)»
`,
  'shop.test.js': `import { cents, tax } from './src/bill.js'
import { total, twoBulbs } from './src/cart.js'
test('passes', () => { expect(tax('US')).toBe(0) })
test('plain', () => { expect(twoBulbs()).toBe(3) })
test('with an input', () => {
  const lines = ['lamp', 'bulb', 'plug', 'bulb', 'cord'].map((name) => ({ name, qty: 2 }))
  expect(total(lines)).toBe(10)
})
test('renamed', () => { expect(tax('DE')).toBe(19) })
test('new file', () => { expect(cents(0.29)).toBe(29) })
test('never passed', () => { expect(tax('FR')).toBe(20) })
`,
}

const round = `${Array.from({ length: 10 }, (_, index) => `export const other${index} = () => ${index}`).join('\n')}
export function rounded(value) {
  if (value < 0) return -rounded(-value)
  return Math.floor(value)
}
`

describe.each(runners)('%s', (runner) => {
  describe('a change of many hunks', () => {
    let project
    let result
    beforeAll(async () => {
      project = new Project(runner).configure({ generalize: false }).regress(files)
      project.write({ 'src/round.js': round })
      const status = project.git('status', '--porcelain') + project.git('diff')
      result = await project.run()
      expect(project.git('status', '--porcelain') + project.git('diff')).toBe(status)
    })
    const changeOf = (title) => section(result.messages[title], 'Minimal change')
    const cart = 'src/cart.js:7 (1 of 20 hunks since HEAD)\n- line.qty += qty\n+ line.qty = qty'

    test('names the hunk for a test that has no input', () => {
      expect(changeOf('plain')).toBe(cart)
      expect(Number(/ in (\d+) runs/.exec(result.messages.plain)[1])).toBeLessThanOrEqual(9)
    })

    test('names it beside a minimal input', () => {
      expect(changeOf('with an input')).toBe(cart)
      expect(section(result.messages['with an input'], 'Minimal input')).toContain('qty')
    })

    test('leaves out a rename that the hunk does not need', () => {
      expect(changeOf('renamed')).toMatch(/^src\/tax.js:2 \(1 of 20 hunks since HEAD\)\n.*19.*\n.*16.*$/)
    })

    test('keeps only the statements of a new file that are needed', () => {
      expect(changeOf('new file')).toContain('Math.floor(value)')
      expect(changeOf('new file')).toContain('rounded(euros * 100)')
      expect(changeOf('new file')).not.toContain('other')
    })

    test('says nothing of a test that fails on the old code too', () => {
      expect(gist(result.messages['never passed'])).toBeUndefined()
    })

    test('makes one cause of the tests that one hunk breaks', () => {
      expect(result.output).toContain('4 of 5 failures boil down to 3 causes')
      expect(result.output).toContain('1. The change at src/cart.js:7')
    })

    test.runIf(isFullRun)('is not looked for once the option is off', async () => {
      const { messages } = await project.configure({ minimalChange: false }).run(['-t', 'plain'])
      expect(gist(messages.plain)).toBeUndefined()
    })
  })

  test.runIf(isFullRun)('one small hunk is not worth a search', async () => {
    const project = new Project(runner).regress({
      'src/unused.js': helpers(5),
      'src/one.js': 'export const one = () => «1¦2»',
      'one.test.js': "import { one } from './src/one.js'\ntest('one', () => { expect(one()).toBe(1) })",
    })
    expect(gist((await project.run()).messages.one)).toBeUndefined()
  })
})
