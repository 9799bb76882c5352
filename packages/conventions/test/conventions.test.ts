import { describe, expect, test } from 'vitest'
import { conventions } from '../src/index.ts'

/** For each rule: what it applies to, and near misses. */
const examples = {
  setsUpMock: { yes: ['mockReturnValue', 'spyOn', 'stubGlobal'], no: ['advanceTimersByTime', 'fn'] },
  doneCallback: { yes: ['done'], no: ['row'] },
  holdsSteps: { yes: ['it', 'beforeEach'], no: ['describe', 'afterEach'] },
  selects: { yes: ['getByText', 'queryAllByRole', 'querySelector'], no: ['get', 'find'] },
  makesResponse: { yes: ['HttpResponse.json', 'new Response'], no: ['response.json'] },
  sendsRequest: { yes: ['post', 'inject'], no: ['send'] },
  copiesOperand: { yes: ['stringify', 'trimEnd'], no: ['parse'] },
  picksPiece: { yes: ['split', 'findLast'], no: ['join'] },
  readsFile: { yes: ['readFileSync', 'readJson'], no: ['readdir'] },
  polls: { yes: ['waitFor', 'findAllByText'], no: ['getByText'] },
  queuesMockResult: { yes: ['mockReturnValueOnce'], no: ['mockReturnValue'] },
  testDeclaration: { yes: ["it.only('a'", 'test.each`'], no: ["pattern.test('a')"] },
  lockfile: { yes: ['a/yarn.lock', 'pnpm-lock.yaml'], no: ['src/lock.js'] },
  setUpFile: { yes: ['vitest.config.ts', 'a/.babelrc'], no: ['src/config.ts', 'src/babel-plugin.js'] },
  testLibraryFile: { yes: ['/node_modules/@vitest/expect/a.js'], no: ['/node_modules/expectation/a.js'] },
  throwsForCaller: { yes: ['raise', 'syntaxError'], no: ['parse'] },
  ambiguousFolder: { yes: ['spec'], no: ['__tests__'] },
  sourceFolder: { yes: ['src'], no: ['packages'] },
  testLibrary: { yes: ['vitest'], no: ['vitest/node'] },
  internalKey: { yes: ['__v_isVNode', '$$typeof'], no: ['__typename', '_id'] },
  loopsOverItems: { yes: ['forEach', 'reduce'], no: ['then'] },
  listsItems: { yes: ['entries'], no: ['fromEntries'] },
  scriptFile: { yes: ['a.js', 'a.mts', 'a.tsx'], no: ['a.json', 'a.vue'] },
  testFolder: {
    yes: ['/test/a.js', '/src/__tests__/a.js', '/test-utils/a.js'],
    no: ['/src/latest/a.js', '/src/test.js'],
  },
  testFileName: {
    yes: ['/a.test.ts', '/a.spec.js', '/setupTests.js'],
    no: ['/parse-spec.js', '/contest.ts', '/specimen.js'],
  },
  usesRunner: {
    yes: ["import { vi } from 'vitest'", 'expect(a).toBe(1)', "it('a')"],
    no: ["pattern.test('a')", 'expect(token)'],
  },
  helperImport: { yes: ['./helpers.js', '../fixtures/a.js'], no: ['../src/index.js'] },
  helperFolder: { yes: ['__tests__', 'spec'], no: ['src'] },
  declaresTests: { yes: ['it', 'xdescribe', 'beforeEach'], no: ['item', 'before'] },
  hoistedMock: { yes: ['mock', 'hoisted'], no: ['mocked', 'fn'] },
  assertModule: { yes: ['assert', 'node:assert/strict'], no: ['./assert'] },
  holdsExpect: { yes: ['t', 'chai'], no: ['parser'] },
  runnerGlobal: { yes: ['expect', 'vi'], no: ['expected'] },
  builtInMatcher: { yes: ['not', 'toHaveLength', 'deepStrictEqual'], no: ['toRoundTrip'] },
  mockApi: { yes: ['vi', 'jest'], no: ['expect'] },
  mockMethod: { yes: ['mockImplementation'], no: ['mockery'] },
  setUpHook: { yes: ['beforeEach', 'aroundAll'], no: ['afterEach'] },
  suiteHook: { yes: ['beforeAll', 'afterAll'], no: ['beforeEach'] },
  suiteSetUpHook: { yes: ['beforeAll'], no: ['beforeEach'] },
  runnerModule: { yes: ['vitest', '@jest/globals'], no: ['chai'] },
  setsMockResult: { yes: ['mockReturnValue', 'mockResolvedValueOnce'], no: ['mockRejectedValue'] },
  harmlessMockCall: { yes: ['fn', 'clearAllMocks'], no: ['spyOn', 'useFakeTimers'] },
  failedQuery: { yes: ['TestingLibraryElementError'], no: ['TypeError'] },
  conversion: { yes: ['String', 'JSON'], no: ['Array'] },
  passesDataOn: { yes: ['dedent', 'cloneDeep'], no: ['indent'] },
  changesReceiver: { yes: ['push', 'writeUInt8'], no: ['slice', 'toSorted'] },
  visitsItems: { yes: ['forEach', 'findLast'], no: ['reduce'] },
  writesFile: { yes: ['writeFileSync', 'outputJson'], no: ['write', 'readFile'] },
  takesNoInput: { yes: ['getByText', 'execSync', '$'], no: ['get', 'execute'] },
  printsOutput: { yes: ['toString', 'print'], no: ['add', 'tokenize'] },
  expectedName: { yes: ['expected', 'wantTree', 'EXPECTED'], no: ['unexpected', 'output'] },
  answerName: { yes: ['expected', 'want', 'output', 'golden', 'exp'], no: ['outputDir', 'expression'] },
  optionsName: { yes: ['opts', 'parserOptions', 'BASE_CONFIG'], no: ['optional', 'configText'] },
  url: { yes: ['https://example.com/a', 'node:fs'], no: ['see https://example.com', 'key: value'] },
  path: { yes: ['src/a', 'notes.txt', 'C:\\a'], no: ['two words.txt', '3.14', '1/2'] },
  eventField: { yes: ['clientX', 'bubbles'], no: ['offset', 'page'] },
  errorListName: { yes: ['errors', 'lintWarnings'], no: ['words'] },
  successFlag: { yes: ['ok', 'isValid'], no: ['token', 'invalid'] },
}

describe.each(Object.entries(conventions))('%s', (id, rule) => {
  const { yes, no } = examples[id]
  test.each(yes)('applies to %s', (text) => expect(text).toMatch(rule))
  test.each(no)('does not apply to %s', (text) => expect(text).not.toMatch(rule))
})
