import { relative } from 'node:path'
import type { Node } from '@babel/types'
import { writeExpression } from './expressions.ts'
import { ModuleWriter } from './module-writer.ts'
import { LOOKUP, type ModuleTable, RUNTIME } from './sites.ts'
import { writeStatement } from './statements.ts'
import { chainOf, descendantsOf, nameOf, parseModule } from './syntax.ts'
import { isHoisted } from './test-api.ts'

const SCRIPT = /\.[cm]?[jt]sx?$/
const TEST_FOLDER =
  /(^|\/)(__)?(tests?|specs?|e2e|testing|fixtures?|mocks|snapshots|test[-_]?(utils?|helpers?))(__)?\//i
const TEST_NAME = /[./_-](test|spec)s?([._-][^/]*)?\.\w+$|(test[-_]?(util|helper)s?|setupTests)\.\w+$/i
const USES_RUNNER =
  /['"](vitest|@jest\/globals|chai)['"]|(?<![\w.$])(expect\(.*\)\.(to|not\b)|expect\.extend\(|(describe|it|test)(\.each)?\(\s*[`'"[])/

/** Where a module stands in the project. */
export interface ModulePlace {
  file: string
  root: string
  /** The test file that the replica runs. */
  testFile: string
}

/** Test code is the test file, its helpers and its fixtures. Everything else is the code under test. */
export function isTestCode(source: string, { file, root, testFile }: ModulePlace): boolean {
  if (file === testFile) return true
  const path = `/${relative(root, file).replaceAll('\\', '/')}`
  if (path.includes('/node_modules/')) return false
  if (source.includes('import.meta.vitest')) return false
  const code = source.replace(/\/\*[\s\S]*?\*\/|^\s*\/\/.*/gm, '')
  return TEST_FOLDER.test(path) || TEST_NAME.test(path) || (SCRIPT.test(path) && USES_RUNNER.test(code))
}

/** Test code with every value passing through a hook, or undefined for a module to leave as it is. */
export function instrument(text: string, place: ModulePlace): string | undefined {
  if (!SCRIPT.test(place.file) || text.includes(RUNTIME) || !isTestCode(text, place)) return undefined
  const source = text.replace(/^\uFEFF?(#!.*)?/, '')
  try {
    return rewrite(source, place.file)
  } catch {
    // Syntax that only the user's transformer knows: the module still runs, and its inputs are not seen.
    return undefined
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
