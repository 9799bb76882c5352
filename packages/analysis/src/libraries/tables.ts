/** Packages that declare a test for each row of a table: ESLint's and typescript-eslint's `RuleTester`, and babel-plugin-tester. */
import { field, isObject } from '@boildown/failure'

export interface Table {
  /** Of the rule or the plugin. */
  name: string
  /** In the order of the tests, which are the last that the call declares. */
  rows: unknown[]
  /** Where the package looks for `describe` and `it`. */
  framework: object
  /** The call's arguments for this row with other code and no expectation. `note` is told what the code gives. */
  argumentsFor(row: object, note: (result: unknown) => void): unknown[]
}

type Context = { report(problem: Problem): void; sourceCode: { getText(node: unknown): string } }
type Problem = { node?: unknown; messageId?: string; message?: string; fix?(fixer: unknown): unknown }

const NOT_FOR_CANDIDATES = ['errors', 'output', 'outputFixture', 'throws', 'error', 'snapshot', 'only']

const withoutExpectation = (row: object): object =>
  Object.fromEntries(Object.entries(row).filter(([key]) => !NOT_FOR_CANDIDATES.includes(key)))

export function tableIn(target: unknown, args: unknown[], realm: object): Table | undefined {
  return ruleTable(target, args) ?? pluginTable(args, realm)
}

function ruleTable(tester: unknown, [name, rule, cases]: unknown[]): Table | undefined {
  const [valid, invalid, create] = [field(cases, 'valid'), field(cases, 'invalid'), field(rule, 'create')]
  const framework = field(tester, 'constructor')
  if (!Array.isArray(valid) || !Array.isArray(invalid) || typeof create !== 'function') return undefined
  if (!isObject(framework) || !('describe' in framework)) return undefined
  return {
    name: String(name),
    rows: [...valid, ...invalid],
    framework,
    argumentsFor(row, note) {
      function watched(context: Context): unknown {
        const problems: object[] = []
        note(problems)
        const report = (problem: Problem): void => context.report(noting(problem, context, problems))
        return Reflect.apply(create as () => unknown, rule, [
          Object.create(context, { report: { value: report } }),
        ])
      }
      return [
        name,
        { ...(rule as object), create: watched },
        { valid: [withoutExpectation(row)], invalid: [] },
      ]
    },
  }
}

function noting(problem: Problem, context: Context, problems: object[]): Problem {
  const { node, messageId, message, fix } = problem
  const noted: Record<string, unknown> = {
    message: messageId ?? message,
    at: node && context.sourceCode.getText(node),
  }
  problems.push(noted)
  if (!fix) return problem
  return {
    ...problem,
    fix(fixer) {
      const made = fix(fixer)
      const edits = isObject(made) && Symbol.iterator in made ? [...(made as Iterable<unknown>)] : made
      if (edits)
        noted.fix = [edits]
          .flat()
          .map((each) => field(each, 'text'))
          .join(' … ')
      return edits
    },
  }
}

function pluginTable([options]: unknown[], realm: object): Table | undefined {
  const [plugin, tests] = [field(options, 'plugin') ?? field(options, 'preset'), field(options, 'tests')]
  if (typeof plugin !== 'function' || !isObject(tests)) return undefined
  return {
    name: String(field(options, 'pluginName') ?? (plugin.name || 'plugin')),
    rows: Object.values(tests).filter(Boolean),
    framework: realm,
    argumentsFor(row, note) {
      function formatResult(code: string): string {
        note(code)
        return code
      }
      return [
        {
          ...(options as object),
          snapshot: false,
          fixtures: undefined,
          tests: [{ ...withoutExpectation(row), formatResult }],
        },
      ]
    },
  }
}
