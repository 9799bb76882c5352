import fc from 'fast-check'
import ts from 'typescript'

/** Names that a rule could mistake for options, an expected value or a query. */
const TEMPTING = `config options settings opts flags expected want output result answer exec closest
  spawn fork locator findByName getAllByRole querySelector`.split(/\s+/)

/** The source with other names for some of its variables, and for the functions that it imports from `src`. */
export function renamed(source, seed) {
  const file = ts.createSourceFile('a.js', source, ts.ScriptTarget.Latest, true)
  const identifiers = []
  const visit = (node) => void (ts.isIdentifier(node) ? identifiers.push(node) : ts.forEachChild(node, visit))
  visit(file)
  const isOwnImport = (node) =>
    ts.isImportSpecifier(node) && node.parent.parent.parent.moduleSpecifier.text.includes('src')
  const declared = identifiers.filter(
    (node) =>
      node.parent.name === node && (ts.isVariableDeclaration(node.parent) || isOwnImport(node.parent)),
  )
  const shuffled = (list) =>
    fc.sample(fc.shuffledSubarray(list, { minLength: list.length }), { seed, numRuns: 1 })[0]
  const unused = shuffled(TEMPTING.filter((name) => identifiers.every(({ text }) => text !== name)))
  const names = new Map(
    shuffled([...new Set(declared.map(({ text }) => text))]).map((name, index) => [name, unused[index]]),
  )

  function textFor(node) {
    const { parent, text } = node
    const name = names.get(text)
    const isOwnName = parent.name === node
    const isKey =
      ts.isPropertyAccessExpression(parent) || ts.isPropertyAssignment(parent) || ts.isClassElement(parent)
    if (!name || parent.propertyName === node || (isOwnName && isKey)) return text
    if (ts.isImportSpecifier(parent) && !parent.propertyName) return `${text} as ${name}`
    const isInPattern =
      ts.isBindingElement(parent) && ts.isObjectBindingPattern(parent.parent) && !parent.propertyName
    return isOwnName && (isInPattern || ts.isShorthandPropertyAssignment(parent)) ? `${text}: ${name}` : name
  }
  return identifiers.reduceRight(
    (text, node) => text.slice(0, node.getStart()) + textFor(node) + text.slice(node.end),
    source,
  )
}
