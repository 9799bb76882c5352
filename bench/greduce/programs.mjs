// JavaScript programs in which every name is declared before use, and a real bug: jsmin 1.0.1 joins `a - -b` into `a--b`.
import { createRequire } from 'node:module'

const require = createRequire(new URL('../bugs/code/', import.meta.url))
const { parse } = require('acorn')
const { analyze } = require('eslint-scope')
const { jsmin } = require('jsmin')

function generate(random) {
  let declared = 0
  function expression(names, depth) {
    if (depth > 0 && random.bool()) {
      return `(${expression(names, depth - 1)} ${random.pick(['+', '-', '*', '<', '&&'])} ${expression(names, depth - 1)})`
    }
    const sign = random.int(0, 11) === 11 ? '-' : ''
    return sign + (names.length > 0 && random.bool() ? random.pick(names) : random.int(0, 99))
  }
  function statement(names, depth) {
    if (depth > 0 && random.int(0, 3) === 3) {
      const head = `if (${expression(names, 1)}) {\n${block([...names], depth - 1)}}`
      return random.bool() ? `${head} else {\n${block([...names], depth - 1)}}` : head
    }
    if (names.length > 0 && random.bool()) return `${random.pick(names)} = ${expression(names, 2)};`
    const value = expression(names, 2)
    names.push(`v${declared++}`)
    return `let ${names.at(-1)} = ${value};`
  }
  function block(names, depth) {
    let source = ''
    const count = random.int(0, 5)
    for (let index = 0; index < count; index++) source += `${statement(names, depth)}\n`
    return source
  }
  return block([], 2)
}

function treeOf(source) {
  try {
    return parse(source, { ecmaVersion: 2020, sourceType: 'module', ranges: true })
  } catch {
    return undefined
  }
}

function isValid(source) {
  const tree = treeOf(source)
  return (
    tree !== undefined &&
    analyze(tree, { ecmaVersion: 2020, sourceType: 'module' }).globalScope.through.length === 0
  )
}

const holds = (source) => treeOf(jsmin(source)) !== undefined

export default { generate, isValid, holds, format: 'js' }
