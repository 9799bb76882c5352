// The two ANTLR libraries, which the user installs. They load synchronously, inside Jest's sandbox too.
import { join } from 'node:path'
import type { Tool } from 'antlr-ng'
import type * as Antlr from 'antlr4ng'
import { lazy } from '../../lazy.ts'
import { installedPackage, nativeRequire } from '../../peers.ts'
import { grammarError } from '../rules.ts'

const INSTALL = 'npm install --save-dev antlr-ng@1.0.10 antlr4ng'

/** Loads a package by file path, because the tool's entry point throws and its `exports` hide the rest. */
function load<T>(name: string, file: string): T {
  const folder = installedPackage(name)
  if (!folder) throw grammarError(`an ANTLR grammar needs the package ${name}. Run: ${INSTALL}`)
  return nativeRequire()(join(folder, file))
}

export const antlr = lazy(() => load<typeof Antlr>('antlr4ng', 'dist/index.cjs'))
export const antlrTool = lazy(() => load<{ Tool: typeof Tool }>('antlr-ng', 'dist/src/Tool.js').Tool)
