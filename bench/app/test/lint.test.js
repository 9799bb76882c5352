import * as parser from '@typescript-eslint/parser'
import { RuleTester as TypedTester } from '@typescript-eslint/rule-tester'
import { pluginTester } from 'babel-plugin-tester/pure'
import { RuleTester } from 'eslint'
import { noAnyProps, noRawFetch } from '../src/lint/rules.js'
import stripDebug from '../src/lint/strip-debug.js'

new RuleTester().run('no-raw-fetch', noRawFetch, {
  valid: [
    'async function load(id) { const url = base + id; const response = await fetch(url); return response.json() }',
    {
      name: 'no argument',
      code: 'function retry(times) { for (let n = 0; n < times; n++) { if (ready) fetch() } }',
    },
  ],
  invalid: [
    {
      name: 'with options',
      code: "const save = async (row) => { log(row); await fetch('/rows', { method: 'POST', body: row }) }",
      output:
        "const save = async (row) => { log(row); await client.get('/rows', { method: 'POST', body: row }) }",
      errors: [{ messageId: 'raw' }],
    },
  ],
})

TypedTester.afterAll = afterAll
new TypedTester({ languageOptions: { parser } }).run('no-any-props', noAnyProps, {
  valid: [
    {
      name: 'read only',
      code: 'interface Props { title: string; readonly data: any; onClose(): void }\nexport const size: number = 3',
    },
    {
      name: 'untyped',
      code: 'type Props = { id: number; children; tags: string[] }\nexport function show(props: Props) { return props.id }',
    },
  ],
  invalid: [],
})

pluginTester({
  plugin: stripDebug,
  tests: {
    'keeps a result that is used': {
      code: 'function run(task) {\n  const started = now();\n  const trace = debug(task);\n  return [started, trace];\n}',
    },
  },
})
