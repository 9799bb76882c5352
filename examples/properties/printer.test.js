import { parse } from 'acorn'
import { generate } from 'astring'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { program } from './programs.js'

/** The types of all nodes, nested as in the tree. */
function outline(node) {
  const children = Object.keys(node)
    .sort()
    .flatMap((key) => node[key])
    .filter((child) => child?.type)
  return children.length > 0 ? `${node.type}(${children.map(outline).join(', ')})` : node.type
}

test('astring prints a syntax tree as source that parses back to it', () => {
  fc.assert(
    fc.property(program, (tree) => {
      expect(outline(parse(generate(tree), { ecmaVersion: 2020 }))).toBe(outline(tree))
    }),
  )
})
