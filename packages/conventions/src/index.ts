/** The rules that go by a name or a path, for what a run cannot show. A rule's key is its id. */
const expectedName = /^(expect|want)/i

export const conventions = {
  // Which modules are test code
  scriptFile: /\.[cm]?[jt]sx?$/,
  testFolder:
    /(^|\/)(__)?(tests?|specs?|e2e|testing|fixtures?|mocks|snapshots|test[-_]?(utils?|helpers?))(__)?\//i,
  /** Inside a source folder, a `testFolder` by this name may hold source too. */
  ambiguousFolder: /^(tests?|specs?|snapshots)$/i,
  sourceFolder: /^(src|source|lib|app)$/,
  testFileName: /[./](test|spec)s?(\.[^/]*)?\.\w+$|(test[-_]?(util|helper)s?|setupTests)\.\w+$/i,
  testLibrary: /^(vitest|@jest\/globals|chai)$/,
  /** A cheap sign in a source text that it is worth parsing for uses of a runner. */
  usesRunner:
    /['"](vitest|@jest\/globals|chai)['"]|(?<![\w.$])(expect\(.*\)\.(to|not\b)|expect\.extend\(|(describe|it|test)(\.each)?\(\s*[`'"[])/,
  /** An import that may be of a test helper. */
  helperImport: /test|spec|helper|util|fixture|support|setup/i,
  /** A test's own folder, in which a sibling may be a helper. */
  helperFolder: /test|spec/i,

  // The runners' and assertion libraries' names
  declaresTests: /^([fx]?(describe|it|test)|suite|bench|(before|after|around)(All|Each))$/,
  /** The runner moves these calls above the imports. */
  hoistedMock: /^(mock|unmock|doMock|hoisted|unstable_mockModule|(en|dis)ableAutomock|deepUnmock)$/,
  assertModule: /^(node:)?assert(\/strict)?$/,
  /** `t.expect(...)` */
  holdsExpect: /^(t|ctx|context|chai)$/,
  runnerGlobal: /^(expect|vi|vitest|jest)$/,
  /** Any other matcher may run the code under test on its subject. */
  builtInMatcher:
    /^(not|resolves|rejects|to|be|deep|ok|to(Be|Equal|Strict|Have|Contain|Match|Throw)\w*|\w*[eE]qual)$/,
  mockApi: /^(vi|vitest|jest)$/,
  mockMethod: /^mock[A-Z]/,
  /** A call whose effect lasts from one run of a test to the next. */
  setsUpMock:
    /^(mock[A-Z]\w+|spyOn|stub(Global|Env)|replaceProperty|setSystemTime|mock|doMock|assign|defineProperty)$/,
  /** An import that may be an enum. */
  enumName: /^[A-Z]/,
  /** Jest waits until a test has called this parameter. */
  doneCallback: /^(done|cb|callback)$/,
  /** Among `declaresTests`. */
  holdsSteps: /^([fx]?(it|test)|beforeEach)$/,
  setUpHook: /^(before|around)/,
  suiteSetUpHook: /^(before|around)All$/,
  suiteHook: /^(before|after)All$/,
  runnerModule: /^(vitest|@jest\/globals)$/,
  setsMockResult: /^mock(Resolved|Return)Value(Once)?$/,
  /** A method of `vi` or `jest` that leaves nothing set up for other tests. */
  harmlessMockCall: /^(fn|mocked|(clear|reset|restore)AllMocks|useRealTimers|setTimeout|setConfig)$/,
  /** Testing Library's queries throw where other libraries assert. */
  failedQuery: /^TestingLibraryElementError$/,

  // What a call does
  /** A global that only shows a result in another form. */
  conversion: /^(String|Number|Boolean|JSON|Object)$/,
  /** Library helpers that only tidy or copy their argument. */
  passesDataOn: /^(dedent|outdent|stripIndents?|cloneDeep|deepClone|klona)$/,
  changesReceiver: /^(push|unshift|splice|pop|shift|sort|reverse|fill|set|add|delete|clear|write\w*)$/,
  visitsItems: /^(forEach|map|flatMap|filter|some|every|find\w*)$/,
  loopsOverItems: /^(forEach|map|flatMap|reduce|every|some)$/,
  listsItems: /^(entries|keys|values)$/,
  writesFile: /^(write|append|output)(File|Json)(Sync)?$/,
  /** Their arguments are selectors, commands and addresses. */
  takesNoInput:
    /^((get|find|query)(All)?By[A-Z]\w+|querySelector(All)?|closest|locator|\$\$?|exec(a|Sync|File\w*)?|prepare|spawn\w*|fork|fetch|goto|mock[A-Z]\w+)$/,
  /** Finds an element, by arguments that name it. */
  selects: /^((get|find|query)(All)?By[A-Z]\w+|querySelector(All)?|closest)$/,
  /** Matched against a callee's source. What msw's handlers and a stub of `fetch` answer with. */
  makesResponse: /^(new )?(Http)?Response(\.(json|text|xml|html))?$/,
  sendsRequest: /^(get|post|put|patch|delete|inject|request)$/,
  /** Takes options: `parse(text).toString({ indent: 2 })`, and not `store.add({ id: 1 })`. */
  printsOutput: /^(to[A-Z]|print|generate|stringify|serialize)/,
  /** Its result is its operand over again, copied, encoded or tidied. */
  copiesOperand:
    /^(stringify|structuredClone|from|encode|String|toString|trim\w*|normalize|freeze|slice|Uint8Array|cloneDeep|deepClone|klona)$/,
  /** Picks a piece of its operand. A fixture's input and its expected answer are such pieces. */
  picksPiece:
    /^(split|slice|sub(str|string|array)|match\w*|exec|replace\w*|at|find\w*|filter|get|shift|pop)$/,
  readsFile: /^read(File|Json)(Sync)?$/,
  polls: /^(waitFor\w*|waitUntil|poll|find(All)?By[A-Z]\w+)$/,
  queuesMockResult: /^mock\w+Once$/,
  environmentComment: /@(vitest|jest)-environment.*/,
  /** Matched against a line of source. */
  testDeclaration: /(?<![\w.$])[fx]?(it|test)(\.\w+)*\s*[(`]/,

  // What a file or a frame is
  lockfile: /(^|[/\\])(package-lock\.json|pnpm-lock\.yaml|yarn\.lock|bun\.lockb?)$/,
  /** The old code runs under today's set-up. */
  setUpFile:
    /(^|[/\\])(package\.json|[jt]sconfig.*\.json|\.[^/\\]+|(vite|vitest|jest|babel)([.-][^/\\]+)?[.-](config|setup|workspace|preset)\.[^/\\]+)$|\.(snap|md)$/,
  testLibraryFile: /node_modules[\\/](?:chai|expect|vitest|tinypool|jest-[\w-]+|@vitest|@jest)[\\/]/,
  /** Matched against a path inside `node_modules`. On Windows these ask a process about the machine, and need no answer. */
  bundlerFile: /^(vite|rolldown-vite|rollup)\//,
  tsJest: /[/\\]node_modules[/\\]ts-jest[/\\]/,
  /** A helper that throws on behalf of its caller. */
  throwsForCaller:
    /^_*(?:(?:raise|throw|assert|invariant|fail|unexpected|panic|croak)(?:[A-Z_$\d].*)?|expect|check|ensure|die|bail|abort|err|error|\w*(?:Error|Exception|_error))$/,

  // What a value is
  /** Holds the right answer, wherever it stands. */
  expectedName,
  /** Holds the right answer, if it stands beside the input and an assertion compares with it. */
  answerName: new RegExp(`${expectedName.source}|^(exp|golden|answer|output|result|out)$`, 'i'),
  optionsName: /(^|[a-z_])(opts?|options?|config|cfg|settings|flags)$/i,
  /** A key by which a library marks its own objects. */
  internalKey: /^(__(?!typename$|proto__$|v$)|\$\$|~)/,
  url: /^([a-z][a-z\d+.-]*:\/\/|(mailto|file|node):)\S*$/i,
  path: /^(?=.*[a-z])(?=.*([/\\]|\.[a-z]\w{0,4}$))([a-z]:|~)?[\w@./\\-]+$/i,
  eventField: /^((client|page|screen|offset)[XY]|bubbles|cancelable)$/,
  /** A list of strings by this name holds errors. */
  errorListName: /err|warn|diagnostic|problem|issue|violation/i,
  successFlag: /^(ok|success|(is)?valid)$/i,
}

/** Where a result with a `successFlag` holds its errors, in the order of preference. */
export const errorFields = ['error', 'errors', 'issues']
