const { readFileSync } = require('node:fs')
const cssom = require('cssom')
const postcss = require('postcss')

test('finds as many rules as PostCSS', () => {
  const css = readFileSync(require.resolve('bootstrap/dist/css/bootstrap.css'), 'utf8')
  const rules = postcss.parse(css).nodes.filter(({ type }) => type !== 'comment')
  expect(cssom.parse(css).cssRules).toHaveLength(rules.length)
})
