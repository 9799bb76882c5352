// The makers of syntax trees, and programs that use all of ES2025, JSX and TypeScript.
import { readFileSync } from 'node:fs'
import { parse as babel } from '@babel/parser'
import { parse as typescript } from '@typescript-eslint/typescript-estree'
import { Parser } from 'acorn'
import jsx from 'acorn-jsx'
import { parse as espree } from 'espree'
import * as recast from 'recast'

const read = (name) => readFileSync(new URL(`./${name}.txt`, import.meta.url), 'utf8')
export const corpus = { js: read('js'), jsx: read('jsx'), ts: read('ts') }

const module = { sourceType: 'module', ecmaVersion: 'latest' }
const withBabel = (source, language, ...more) => {
  const plugins = { js: [], jsx: ['jsx'], ts: ['typescript', 'decorators-legacy'] }[language]
  return babel(source, {
    sourceType: 'module',
    allowUndeclaredExports: true,
    tokens: true,
    plugins: [...plugins, ...more],
  })
}

const POSITIONS = /^(start|end|loc|range|tokens|original|parenStart|trailingComma|errors)$|[cC]omments$/
/** `spelling` also drops how a literal was written, and parentheses. */
export const withoutPositions = (tree, spelling = false) =>
  JSON.parse(
    JSON.stringify(tree, (key, value) => {
      if (POSITIONS.test(key) || (spelling && /^(raw|extra)$/.test(key) && !Object(value).cooked))
        return undefined
      return typeof value === 'bigint' || value instanceof RegExp ? String(value) : value
    }),
  )

/** A tree as builders make it: with no position and no spelling. */
const built = (tree) => {
  if (Array.isArray(tree)) return tree.map(built)
  if (tree === null || typeof tree !== 'object' || tree instanceof RegExp) return tree
  const isKept = ([key]) => !POSITIONS.test(key) && !(tree.type && /^(raw|extra)$/.test(key))
  return Object.fromEntries(
    Object.entries(tree)
      .filter(isKept)
      .map(([key, value]) => [key, built(value)]),
  )
}

const acorn = (source) => Parser.extend(jsx()).parse(source, module)

export const dialects = {
  acorn: { languages: ['js', 'jsx'], parse: acorn },
  espree: {
    languages: ['js', 'jsx'],
    parse: (source) => espree(source, { ...module, range: true, ecmaFeatures: { jsx: true } }),
  },
  'typescript-estree': {
    languages: ['js', 'jsx', 'ts'],
    parse: (source, language) => typescript(source, { range: true, jsx: language === 'jsx' }),
  },
  Babel: { languages: ['js', 'jsx', 'ts'], parse: withBabel },
  'Babel with estree': {
    languages: ['js', 'jsx', 'ts'],
    parse: (source, language) => withBabel(source, language, ['estree', { classFeatures: true }]).program,
  },
  'recast.parse': {
    languages: ['js', 'jsx', 'ts'],
    parse: (source, language) =>
      recast.parse(source, { parser: { parse: (text) => withBabel(text, language) } }),
  },
  "ESTree's builders": { languages: ['js', 'jsx'], parse: (source) => built(acorn(source)) },
  "Babel's builders": {
    languages: ['js', 'jsx', 'ts'],
    parse: (source, language) => built(withBabel(source, language).program),
  },
}

export function has(node, test) {
  if (typeof node !== 'object' || node === null) return false
  const parts = Object.entries(node).filter(([key]) => !POSITIONS.test(key))
  return (typeof node.type === 'string' && test(node)) || parts.some(([, part]) => has(part, test))
}
