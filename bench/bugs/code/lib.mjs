// Test properties shared by the cases. The reference parsers are acorn 8 and @babel/parser 7.26.
// Every check validates its input first, so a broken candidate throws "invalid input: ...".
import assert from 'node:assert'
import { createRequire } from 'node:module'

export const require = createRequire(import.meta.url)

// Each of these returns a function from text to AST.
export const acorn =
  (sourceType, ecmaVersion = 2022) =>
  (text) =>
    require('acorn').parse(text, { sourceType, ecmaVersion, ranges: true })
export const babel =
  (...plugins) =>
  (text) =>
    require('@babel/parser').parse(text, { sourceType: 'module', plugins, attachComment: false }).program

export function parseInput(parse, text) {
  try {
    return parse(text)
  } catch (error) {
    throw new Error(`invalid input: syntax error at offset ${error.pos}`)
  }
}

export function parseOutput(parse, text) {
  try {
    return parse(text)
  } catch (error) {
    const near = `${text.slice(Math.max(0, error.pos - 40), error.pos)}<HERE>${text.slice(error.pos, error.pos + 20)}`
    assert.fail(`output does not parse: ${error.message} near: ${near.replace(/\s+/g, ' ')}`)
  }
}

const LAYOUT = new Set(['start', 'end', 'loc', 'range', 'raw', 'extra', 'shorthand'])
const show = (value) => value?.type ?? (value instanceof RegExp ? String(value) : JSON.stringify(value))

// Reports the first difference between two ASTs, ignoring positions and spelling.
export function assertSameAst(a, b, where = 'root') {
  const leaf = (v) => v === null || typeof v !== 'object' || v instanceof RegExp
  if (leaf(a) || leaf(b) || a.type !== b.type) {
    if (show(a) !== show(b)) assert.fail(`AST changed at ${where}: ${show(a)} became ${show(b)}`)
    return
  }
  for (const key of new Set([...Object.keys(a), ...Object.keys(b)])) {
    if (!LAYOUT.has(key)) assertSameAst(a[key], b[key], a.type ? `${a.type}.${key}` : where)
  }
}

function undeclared(ast) {
  const { sourceType } = ast
  const scopes = require('eslint-scope').analyze(ast, {
    ecmaVersion: 2022,
    sourceType,
    nodejsScope: sourceType === 'script',
    ignoreEval: true,
  })
  return new Set(scopes.globalScope.through.map((ref) => ref.identifier.name))
}

const BUILT_IN = new Set(['undefined', 'NaN', 'Infinity', 'Object', 'Array', 'Math', 'arguments'])

// A compiler's output may not use an undeclared variable that its input did not use.
export function assertNoNewGlobals(before, after) {
  const known = undeclared(before)
  const added = [...undeclared(after)].filter((name) => !known.has(name) && !BUILT_IN.has(name))
  if (added.length) assert.fail(`output uses undeclared variables: ${added.join(', ')}`)
}
