// web-tree-sitter and its grammars, which the user installs. They load synchronously, inside Jest's sandbox too.
import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { performance } from 'node:perf_hooks'
import { TextDecoder } from 'node:util'
import { type Context, createContext, runInContext } from 'node:vm'
import type * as TreeSitter from 'web-tree-sitter'
import { installedPackage } from '../peers.ts'
import type { Range } from '../text/language.ts'

export const RUNTIME = 'web-tree-sitter'

export interface SyntaxNode extends Range {
  readonly type: string
  /** It is a rule of the grammar, and no keyword or punctuation. */
  readonly isNamed: boolean
  readonly field: string | undefined
  readonly parent: SyntaxNode | undefined
  readonly children: SyntaxNode[]
}

export interface SyntaxTree {
  readonly root: SyntaxNode
  /** How many syntax errors it has. */
  readonly errors: number
}

export type Parse = (text: string) => SyntaxTree

/**
 * The library starts asynchronously. So it gets a context with a queue of microtasks of its own,
 * which is drained before `runInContext` returns. That needs no thread, and no fake timer delays it.
 */
const START = `
  module.exports.Parser.init({
    instantiateWasm(imports, done) {
      const compiled = new WebAssembly.Module(wasm)
      done(new WebAssembly.Instance(compiled, imports), compiled)
    },
  }).then(() => { isReady = true }, (error) => { failure = error })`

const runtimes = new Map<string, Context>()
const parsers = new Map<string, Parse>()

/** `grammar` is the name of a package, or the absolute path of a `.wasm` file. Undefined if either is not installed. */
export function loadParser(grammar: string, root: string): Parse | undefined {
  const runtime = installedPackage(RUNTIME, root)
  const file = grammar.endsWith('.wasm') ? grammar : wasmIn(installedPackage(grammar, root))
  if (!runtime || !file || !existsSync(file)) return undefined
  const context = runtimes.get(runtime) ?? start(runtime)
  runtimes.set(runtime, context)
  const parse = parsers.get(file) ?? parserFor(file, context)
  parsers.set(file, parse)
  return parse
}

/** Of several, such as PHP with and without HTML, the one with the shortest name. */
function wasmIn(folder: string | undefined): string | undefined {
  const names = folder ? readdirSync(folder).filter((name) => name.endsWith('.wasm')) : []
  const [name] = names.sort((a, b) => a.length - b.length)
  return folder && name && join(folder, name)
}

function start(folder: string): Context {
  const filename = join(folder, `${RUNTIME}.cjs`)
  const module = { exports: {} }
  const wasm = readFileSync(join(folder, `${RUNTIME}.wasm`))
  const globals = { module, exports: module.exports, wasm, TextDecoder, performance }
  const context = createContext(globals, { microtaskMode: 'afterEvaluate' })
  runInContext(`(() => {${readFileSync(filename, 'utf8')}\n})();${START}`, context, { filename })
  if (!context.isReady) throw new Error(`${RUNTIME} did not start: ${context.failure}`)
  return context
}

function parserFor(file: string, context: Context): Parse {
  const { Parser, Language } = context.module.exports as typeof TreeSitter
  const compile = runInContext('(bytes) => new WebAssembly.Module(bytes)', context)
  const parser = new Parser().setLanguage(Language.loadSync(compile(readFileSync(file))))
  // A text that was just accepted is the one that is read next.
  let latest: { text: string; tree: SyntaxTree } | undefined
  return (text) => {
    // Some grammars insist on a last line end, which their compilers do not.
    if (latest?.text !== text)
      latest = { text, tree: copyOf(parser.parse(`${text}\n`) as TreeSitter.Tree, text) }
    return latest.tree
  }
}

/** The library's trees live in WebAssembly's memory, where they must be freed by hand. */
function copyOf(tree: TreeSitter.Tree, text: string): SyntaxTree {
  const whole = { start: 0, end: text.length }
  const root: SyntaxNode = {
    type: '',
    ...whole,
    isNamed: true,
    field: undefined,
    parent: undefined,
    children: [],
  }
  const cursor = tree.walk()
  let errors = 0
  let parent = root
  for (let goesOn = cursor.gotoFirstChild(); goesOn; ) {
    const { nodeType: type, nodeIsNamed: isNamed } = cursor
    const [start, end] = [Math.min(cursor.startIndex, text.length), Math.min(cursor.endIndex, text.length)]
    const node = {
      type,
      start,
      end,
      isNamed,
      field: cursor.currentFieldName ?? undefined,
      parent,
      children: [],
    }
    // The parser makes up a missing token, and Python's grammar takes an empty block.
    if (type === 'ERROR' || (start === end && (cursor.nodeIsMissing || type === 'block'))) errors++
    if (isNamed ? end > start : text.slice(start, end).trim() !== '') parent.children.push(node)
    if (cursor.gotoFirstChild()) parent = node
    else {
      for (goesOn = cursor.gotoNextSibling(); !goesOn && parent.parent; goesOn = cursor.gotoNextSibling()) {
        cursor.gotoParent()
        parent = parent.parent
      }
    }
  }
  // A missing token that the grammar hides, such as a line end, has no node.
  if (tree.rootNode.hasError) errors ||= 1
  cursor.delete()
  tree.delete()
  return { root, errors }
}
