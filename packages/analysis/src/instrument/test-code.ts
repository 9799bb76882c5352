/** Test code is the test file, its helpers and its fixtures. All else is the code under test. */

import { readdirSync } from 'node:fs'
import { basename, join } from 'node:path'
import type { Node } from '@babel/types'
import { conventions } from '@boildown/conventions'
import { debugError } from '@boildown/debug'
import { nativePath, relativePath } from '@boildown/paths'
import { requiredModule, Scopes } from './scopes.ts'
import { chainOf, descendantsOf, nameOf, parseModule } from './syntax.ts'

/** Where a module stands in the project. */
export interface ModulePlace {
  file: string
  root: string
  /** The test file that the replica runs. */
  testFile: string
}

export type NotTestCode = 'dependency' | 'inSourceTests' | 'codeUnderTest'

export const isTestCode = (source: string, place: ModulePlace): boolean => !whyNotTestCode(source, place)

export function whyNotTestCode(
  source: string,
  { file, root, testFile }: ModulePlace,
): NotTestCode | undefined {
  if (nativePath(file) === nativePath(testFile)) return undefined
  const steps = relativePath(root, file).split('/')
  if (steps.includes('node_modules')) return 'dependency'
  if (source.includes('import.meta.vitest')) return 'inSourceTests'
  const isHelper =
    conventions.testFileName.test(`/${steps.at(-1)}`) || isInTestFolder(root, steps.slice(0, -1))
  return isHelper || usesRunner(source, file) ? undefined : 'codeUnderTest'
}

const holdsTests = new Map<string, boolean>()

/** A folder's name counts if tests are in it, or if it lies outside the source, where no other code does. */
function isInTestFolder(root: string, folders: string[]): boolean {
  return folders.some((name, index) => {
    if (!conventions.testFolder.test(`${name}/`)) return false
    if (!folders.slice(0, index).some((outer) => conventions.sourceFolder.test(outer))) return true
    if (!conventions.ambiguousFolder.test(name)) return true
    const folder = join(root, ...folders.slice(0, index + 1))
    if (!holdsTests.has(folder))
      holdsTests.set(
        folder,
        namesIn(folder).some((each) => conventions.testFileName.test(`/${basename(each)}`)),
      )
    return holdsTests.get(folder)
  })
}

function namesIn(folder: string): string[] {
  try {
    return readdirSync(folder, { recursive: true, encoding: 'utf8' })
  } catch {
    // It is there only on an old revision.
    return []
  }
}

/** It imports a runner or an assertion library, or calls one of their globals. A word in a string does not count. */
function usesRunner(source: string, file: string): boolean {
  if (!conventions.scriptFile.test(file) || !conventions.usesRunner.test(source)) return false
  try {
    const program = parseModule(source, file)
    const nodes = [...descendantsOf(program)]
    const scopes = new Scopes()
    const declared = new Set(
      nodes.flatMap((node) => scopes.inside(node, () => scopes.variables.splice(0).map(({ name }) => name))),
    )
    const moduleOf = (node: Node): string | undefined =>
      node.type === 'ImportDeclaration'
        ? node.importKind === 'type'
          ? undefined
          : node.source.value
        : requiredModule(node)
    const callsGlobal = (node: Node): boolean => {
      const name = node.type === 'CallExpression' ? nameOf(chainOf(node).root) : undefined
      return (
        name !== undefined &&
        (name === 'expect' || conventions.declaresTests.test(name)) &&
        !declared.has(name)
      )
    }
    return nodes.some((node) => conventions.testLibrary.test(moduleOf(node) ?? '') || callsGlobal(node))
  } catch (error) {
    debugError(`reading ${file}`, error)
    return false
  }
}
