// The two ANTLR libraries, which the user installs. They load synchronously, inside Jest's sandbox too.
import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { runInThisContext } from 'node:vm'
import type { Tool } from 'antlr-ng'
import type * as Antlr from 'antlr4ng'
import { lazy } from '../../lazy.ts'
import { grammarError } from '../rules.ts'

const INSTALL = 'npm install --save-dev antlr-ng@1.0.10 antlr4ng'

/** Node's own `require`. The one that Jest hands out cannot load an ES module, and the tool is one. */
const nativeRequire = lazy(() => {
  const outer: NodeJS.Process = runInThisContext('process')
  return outer.getBuiltinModule('node:module').createRequire(import.meta.filename)
})

/** Loads a package by file path, because the tool's entry point throws and its `exports` hide the rest. */
function load<T>(name: string, file: string): T {
  const require = nativeRequire()
  const path = (require.resolve.paths(name) ?? []).map((folder) => join(folder, name, file)).find(existsSync)
  if (!path) throw grammarError(`an ANTLR grammar needs the package ${name}. Run: ${INSTALL}`)
  return require(path)
}

export const antlr = lazy(() => load<typeof Antlr>('antlr4ng', 'dist/index.cjs'))
export const antlrTool = lazy(() => load<{ Tool: typeof Tool }>('antlr-ng', 'dist/src/Tool.js').Tool)
