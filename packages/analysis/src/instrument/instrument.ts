import { relative } from 'node:path'
import type { Node } from '@babel/types'
import { conventions } from '@boildown/conventions'
import { debug, debugError } from '@boildown/debug'
import { writeExpression } from './expressions.ts'
import { ModuleWriter } from './module-writer.ts'
import { LOOKUP, type ModuleTable, RUNTIME } from './sites.ts'
import { writeStatement } from './statements.ts'
import { chainOf, descendantsOf, nameOf, parseModule } from './syntax.ts'
import { isHoisted } from './test-api.ts'

/** Where a module stands in the project. */
export interface ModulePlace {
  file: string
  root: string
  /** The test file that the replica runs. */
  testFile: string
}

type NotTestCode = 'dependency' | 'inSourceTests' | 'codeUnderTest'

export type Instrumented =
  | { code: string }
  | {
      code?: undefined
      skippedBy: NotTestCode | 'notScript' | 'alreadyInstrumented' | 'syntax'
      error?: unknown
    }

/** Test code is the test file, its helpers and its fixtures. */
export const isTestCode = (source: string, place: ModulePlace): boolean => !whyNotTestCode(source, place)

function whyNotTestCode(source: string, { file, root, testFile }: ModulePlace): NotTestCode | undefined {
  if (file === testFile) return undefined
  const path = `/${relative(root, file).replaceAll('\\', '/')}`
  if (path.includes('/node_modules/')) return 'dependency'
  if (source.includes('import.meta.vitest')) return 'inSourceTests'
  const { testFolder, testFileName, scriptFile, usesRunner } = conventions
  if (testFolder.test(path) || testFileName.test(path)) return undefined
  const code = source.replace(/\/\*[\s\S]*?\*\/|^\s*\/\/.*/gm, '')
  return scriptFile.test(path) && usesRunner.test(code) ? undefined : 'codeUnderTest'
}

/** Rewrites test code so that every value passes through a hook, or says why the module stays as it is. */
export function instrument(text: string, place: ModulePlace): Instrumented {
  if (!conventions.scriptFile.test(place.file)) return { skippedBy: 'notScript' }
  const skippedBy = text.includes(RUNTIME) ? 'alreadyInstrumented' : whyNotTestCode(text, place)
  if (skippedBy !== 'dependency') debug('module', `${place.file}: ${skippedBy ?? 'test code'}`)
  if (skippedBy) return { skippedBy }
  try {
    return { code: rewrite(text.replace(/^\uFEFF?(#!.*)?/, ''), place.file) }
  } catch (error) {
    // Syntax that only the user's transformer knows: the module still runs, and its inputs are not seen.
    debugError(`instrumenting ${place.file}`, error)
    return { skippedBy: 'syntax', error }
  }
}

function rewrite(source: string, file: string): string {
  const program = parseModule(source, file)
  const writer = new ModuleWriter(
    source,
    namesReadByMockFactories(program),
    (self, node, use) => writeExpression(self, node, use) ?? writeStatement(self, node, use),
  )
  const inSource = program.body.filter(isInSourceTest)
  const { code } = writer.scopes.inside(program, () =>
    writer.splice(program, (statement) =>
      inSource.length === 0 || inSource.includes(statement as never)
        ? writer.write(statement)
        : writer.verbatim(statement),
    ),
  )
  const table: ModuleTable = { file, variables: writer.scopes.variables, sites: writer.sites }
  const load = `${LOOKUP}.sites = globalThis.${RUNTIME}(${JSON.stringify(JSON.stringify(table))})`
  // A function declaration, because it is there before any other line of the module has run.
  return `// @ts-nocheck\n${code}\n;function ${LOOKUP}(index) { return (${LOOKUP}.sites || (${load}))[index] }\n`
}

function namesReadByMockFactories(program: Node): Set<string> {
  const hoisted = [...descendantsOf(program)].filter(
    (node) => node.type === 'CallExpression' && isHoisted(node),
  )
  return new Set(hoisted.flatMap((call) => [...descendantsOf(call)].flatMap((node) => nameOf(node) ?? [])))
}

/** `if (import.meta.vitest) { ... }`: the rest of such a file is the code under test. */
function isInSourceTest(node: Node): boolean {
  if (node.type !== 'IfStatement') return false
  const { root, steps } = chainOf(node.test)
  return root.type === 'MetaProperty' && steps[0] === 'vitest'
}
