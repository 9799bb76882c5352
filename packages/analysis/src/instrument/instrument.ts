import type { Node } from '@babel/types'
import { conventions } from '@boildown/conventions'
import { debug, debugError } from '@boildown/debug'
import { digest } from '@boildown/formats'
import { writeExpression } from './expressions.ts'
import { ModuleWriter } from './module-writer.ts'
import { LOOKUP, type ModuleTable, RUNTIME } from './sites.ts'
import { writeStatement } from './statements.ts'
import { chainOf, descendantsOf, nameOf, parseModule, withoutPreamble } from './syntax.ts'
import { isHoisted } from './test-api.ts'
import { type ModulePlace, type NotTestCode, whyNotTestCode } from './test-code.ts'

export type Instrumented =
  | { code: string }
  | {
      code?: undefined
      skippedBy: NotTestCode | 'notScript' | 'alreadyInstrumented' | 'syntax'
      error?: unknown
    }

/** Rewrites test code so that every value passes through a hook, or says why the module stays as it is. */
export function instrument(text: string, place: ModulePlace): Instrumented {
  if (!conventions.scriptFile.test(place.file)) return { skippedBy: 'notScript' }
  const skippedBy = text.includes(RUNTIME) ? 'alreadyInstrumented' : whyNotTestCode(text, place)
  if (skippedBy !== 'dependency') debug('module', `${place.file}: ${skippedBy ?? 'test code'}`)
  if (skippedBy) return { skippedBy }
  try {
    return { code: rewrite(withoutPreamble(text), place.file) }
  } catch (error) {
    // Syntax that only the user's transformer knows: the module still runs, and its inputs are not seen.
    debugError(`instrumenting ${place.file}`, error)
    return { skippedBy: 'syntax', error }
  }
}

/** The body of a function that returns this expression of boildown's own, as test code. */
export const instrumentOwn = (expression: string, name: string): string =>
  `${rewrite(`const own = ${expression}`, name)}return own`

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
  const table: ModuleTable = {
    file,
    digest: digest(source),
    variables: writer.scopes.variables,
    sites: writer.sites,
  }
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
