import { readFileSync } from 'node:fs'
import { dirname, resolve } from 'node:path'
import type { Node, Program } from '@babel/types'
import { conventions } from '@boildown/conventions'
import { showValue } from '@boildown/formats'
import { relativePath } from '@boildown/paths'
import { Scopes } from '../instrument/scopes.ts'
import type { VariableInfo } from '../instrument/sites.ts'
import { descendantsOf, nameOf, parseModule, unwrap } from '../instrument/syntax.ts'
import { declaresTests } from '../instrument/test-api.ts'

/** What code at the end of a module of test code can refer to. */
export class TopLevel {
  readonly file: string
  readonly #program: Program
  /** In the order of the instrumented module's table, where they come first. */
  readonly #variables: VariableInfo[]

  constructor(file: string) {
    this.file = file
    this.#program = parseModule(readFileSync(file, 'utf8'), file)
    const scopes = new Scopes()
    this.#variables = scopes.inside(this.#program, () => scopes.variables)
  }

  /** The name of one of the module's variables, if it is declared at the top. The first is `this`. */
  nameAt(index: number): string | undefined {
    return index > 0 ? this.#variables[index]?.name : undefined
  }

  declares(name: string): boolean {
    return this.#variables.some((each) => each.name === name)
  }

  /** The package or the absolute path that a name is imported from. */
  sourceOf(name: string): string | undefined {
    const from = this.#variables.find((each) => each.name === name)?.from
    return from?.startsWith('.') ? resolve(dirname(this.file), from) : from
  }

  /** Whether `name` is a global or an import of the runner's, and not chai's or the user's own. */
  hasRunners(name: string): boolean {
    return !this.declares(name) || conventions.runnerModule.test(this.sourceOf(name) ?? '')
  }

  calls(name: string): boolean {
    return [...descendantsOf(this.#program)].some(
      (node) => node.type === 'CallExpression' && nameOf(node.callee) === name,
    )
  }

  /** A suite's `beforeAll` does not run for a test outside it. One that only fills the suite's variables is traced. */
  get hasNestedSetUp(): boolean {
    const outermost = this.#program.body.map((each) => each.type === 'ExpressionStatement' && each.expression)
    return [...descendantsOf(this.#program)].some((node) => {
      if (node.type !== 'CallExpression' || outermost.includes(node)) return false
      const [hook] = conventions.suiteSetUpHook.test(declaresTests(node) ?? '') ? node.arguments : []
      if (hook?.type !== 'ArrowFunctionExpression' && hook?.type !== 'FunctionExpression')
        return hook !== undefined
      const steps = hook.body.type === 'BlockStatement' ? hook.body.body : [hook.body]
      return !steps.every((step) => this.#fillsVariable(step))
    })
  }

  #fillsVariable(step: Node): boolean {
    const node = unwrap(step.type === 'ExpressionStatement' ? step.expression : step)
    const name = node.type === 'AssignmentExpression' ? nameOf(node.left) : undefined
    return name !== undefined && !this.declares(name)
  }

  /** The line by which `other` would import a name as this module does. */
  importFor(name: string, other: TopLevel): string | undefined {
    const source = this.sourceOf(name)
    const specifier = this.#program.body
      .flatMap((each) => (each.type === 'ImportDeclaration' ? each.specifiers : []))
      .find(({ local }) => local.name === name)
    if (!specifier || source === undefined || other.#program.sourceType !== 'module') return undefined
    const path = relativePath(dirname(other.file), source)
    const from = source !== resolve(source) ? source : path.startsWith('../') ? path : `./${path}`
    const imported = specifier.type === 'ImportSpecifier' ? nameOf(specifier.imported) : undefined
    const clause = {
      ImportDefaultSpecifier: name,
      ImportNamespaceSpecifier: `* as ${name}`,
      ImportSpecifier: imported === name ? `{ ${name} }` : `{ ${imported} as ${name} }`,
    }[specifier.type]
    return `import ${clause} from ${showValue(from)}`
  }
}
