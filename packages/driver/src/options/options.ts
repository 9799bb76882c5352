import { usageError } from '@boildown/core'
import { type Format, isTreeSitterGrammar } from '@boildown/formats'
import { flag, group, isRecord, isText, oneOf, type Rules, rule, validate } from './option-rules.ts'
import { type Algorithm, algorithmRule, type Tuning, tuningRules } from './tuning.ts'

const formatNames = [
  'value',
  'text',
  'js',
  'jsx',
  'ts',
  'tsx',
  'json',
  'yaml',
  'css',
  'html',
  'xml',
  'markdown',
  'csv',
] as const
const languageNames = ['python', 'c', 'cpp', 'rust', 'go', 'java', 'toml'] as const

/** The formats that need no other package. */
export type FormatName = (typeof formatNames)[number]
/** Those that are read through a tree-sitter package. */
export type LanguageName = (typeof languageNames)[number]

/** Each rule's alternatives, in which `<name>` refers to a rule. Parsing begins at `<start>`. */
export type Bnf = Readonly<Record<string, readonly string[]>>

export interface Progress {
  /** The size of the input, in characters. */
  sizeBefore: number
  /** The size of the smallest failing input so far. */
  size: number
  runs: number
}

/** The options that are plain JSON, and so the same everywhere. */
export interface CommonOptions {
  /** How to read an input that is a string. Detected by default. */
  format?: FormatName | LanguageName
  /** The language of inputs that are strings: an ANTLR `.g4` file, a tree-sitter package or `.wasm` file, or BNF. */
  grammar?: string | Bnf
  /** The reducer: boildown's own, or a published one. Default: `auto`. */
  algorithm?: Algorithm
  tuning?: Tuning
  /** Whether to look for the pattern of failing inputs. Default: true. */
  generalize?: boolean
  /** Milliseconds of search for one failure. Default: 5,000 in a test, none in `reduce`. */
  timeLimit?: number
  /** How often the test may be run for one failure. */
  maxRuns?: number
  /** Seeds the samples from which the pattern is found. Default: 0. */
  seed?: number
  /** Where long content and a plugin's results are saved. Default: `.boildown`. */
  outputDir?: string
}

/** The options that are functions. A plugin takes them from its `setup` module. */
export interface SetupOptions {
  /** How to read an input that is a string: a built-in format, or your own. Detected by default. */
  format?: FormatName | LanguageName | Format
  /** The papers' own settings. Those of a setup module are laid over the plugin's. */
  tuning?: Tuning
  /** Whether a candidate's error is the same failure as the original. Replaces the default judgement. */
  sameFailure?(error: unknown, original: unknown): boolean
  /** Called after every run. */
  onProgress?(progress: Progress): void
}

export interface Options extends Omit<CommonOptions, 'format'>, SetupOptions {
  /** Ends the search with the best result so far. */
  signal?: AbortSignal
}

export interface PluginOptions extends CommonOptions {
  /** The most milliseconds that are added to a whole test run. Default: 30,000. */
  totalTimeLimit?: number
  /** Globs of the test files whose failures are reduced. Default: all. */
  include?: string | string[]
  /** Globs of the test files to leave alone. */
  exclude?: string | string[]
  /** Whether candidates may change files, start processes and use the network. Default: `block`. */
  sideEffects?: 'block' | 'allow'
  /** Packages whose native add-on may be loaded under the guard, which cannot see what it does. */
  trustedAddons?: string[]
  /** The git revision whose code knows the right answers, or false for none. Default: `auto`. */
  baseline?: string | false
  /** Whether to look for the hunks since the baseline that break a test. Default: true, unless `sideEffects` is `allow`. */
  minimalChange?: boolean
  /** The path of a module that exports `sameFailure`, `onProgress`, `format` or `tuning`. */
  setup?: string
}

type Defaulted<T, Key extends keyof T> = T & Required<Pick<T, Key>>

/** `timeLimit` stays absent, because its default depends on where the search runs. */
export type ResolvedOptions = Defaulted<Options, keyof typeof commonDefaults>

/** Plain JSON: no limit is an absent `maxRuns` or a very large time. An empty `include` means all files. */
export type ResolvedPluginOptions = Defaulted<
  PluginOptions,
  keyof typeof commonDefaults | keyof typeof pluginDefaults
> & { include: string[]; exclude: string[] }

export const DEFAULT_TIME_LIMIT_MS = 5000

/** The longest delay that a timer takes, about 25 days. */
export const LONGEST_TIME_MS = 2 ** 31 - 1

const commonDefaults = { generalize: true, seed: 0, outputDir: '.boildown' }
const pluginDefaults = {
  timeLimit: DEFAULT_TIME_LIMIT_MS,
  totalTimeLimit: 30_000,
  sideEffects: 'block' as const,
  baseline: 'auto',
}

const duration = rule(
  'a number of milliseconds, 0 or more',
  (value) => typeof value === 'number' && value >= 0,
)
const callback = rule('a function', (value) => typeof value === 'function')
const globs = rule('a glob or a list of globs', (value) => [value].flat().every(isText))

const commonRules: Rules<CommonOptions> = {
  format: oneOf(...formatNames, ...languageNames),
  grammar: rule(
    'the path of a .g4 or .wasm file, a tree-sitter-* package, or BNF as an object',
    (value) =>
      isRecord(value) || (isText(value) && (/\.g4(?:#\w+)?$/.test(value) || isTreeSitterGrammar(value))),
  ),
  algorithm: algorithmRule,
  tuning: group(tuningRules),
  generalize: flag,
  timeLimit: duration,
  maxRuns: rule(
    'a whole number, 1 or more',
    (value) => value === Infinity || (Number.isInteger(value) && Number(value) >= 1),
  ),
  seed: rule('a whole number', Number.isSafeInteger),
  outputDir: rule('the path of a folder', isText),
}

const anyFormat = rule(
  `${commonRules.format.expected}, or { name, parse(text) }`,
  (value) =>
    commonRules.format.accepts(value) ||
    (isText(Object(value).name) && callback.accepts(Object(value).parse)),
)

const setupRules: Rules<SetupOptions> = {
  sameFailure: callback,
  onProgress: callback,
  format: anyFormat,
  tuning: commonRules.tuning,
}

const rules: Rules<Options> = {
  ...commonRules,
  ...setupRules,
  signal: rule('an AbortSignal', (value) => typeof Object(value).aborted === 'boolean'),
}

const pluginRules: Rules<PluginOptions> = {
  ...commonRules,
  totalTimeLimit: duration,
  include: globs,
  exclude: globs,
  sideEffects: oneOf('block', 'allow'),
  minimalChange: flag,
  trustedAddons: rule('a list of package names', (value) => Array.isArray(value) && value.every(isText)),
  // git would take a leading dash for a flag.
  baseline: rule(
    "'auto', a git revision or false",
    (value) => value === false || (isText(value) && !value.startsWith('-')),
  ),
  setup: rule('the path of a module', isText),
}

export function resolveOptions(options: unknown = {}): ResolvedOptions {
  return { ...commonDefaults, ...validate<Options>(options, rules, 'option') }
}

export function resolvePluginOptions(options: unknown = {}): ResolvedPluginOptions {
  const misplaced = Object.keys(setupRules).find((name) => holdsFunction(Object(options)[name]))
  if (misplaced !== undefined) {
    throw usageError(
      `a plugin's options are JSON, so '${misplaced}' cannot be one. Export it from a module, and give that module's path as 'setup'.`,
    )
  }
  const given = {
    ...commonDefaults,
    ...pluginDefaults,
    ...validate<PluginOptions>(options, pluginRules, 'option'),
  }
  return {
    ...given,
    timeLimit: Math.min(given.timeLimit, LONGEST_TIME_MS),
    totalTimeLimit: Math.min(given.totalTimeLimit, LONGEST_TIME_MS),
    maxRuns: given.maxRuns === Infinity ? undefined : given.maxRuns,
    include: [given.include ?? []].flat(),
    exclude: [given.exclude ?? []].flat(),
  }
}

/** A format or a list of templates holds its functions at most two steps down. */
function holdsFunction(value: unknown): boolean {
  const inner = isRecord(value) ? [Object(value).parse, ...Object.values(value).flat()] : []
  return [value, ...inner].some(callback.accepts)
}

/** Takes named exports, a default export that holds them, or both. */
export function resolveSetupOptions(moduleExports: unknown): SetupOptions {
  // Node and transpilers add the other two when one module system loads the other.
  const { default: main, __esModule, 'module.exports': _, ...named } = Object(moduleExports)
  if (typeof moduleExports === 'function' || typeof main === 'function') {
    throw usageError(
      `the setup module exports a bare function. Export it by name: ${Object.keys(setupRules).join(' or ')}.`,
    )
  }
  return {
    ...(main === undefined ? {} : resolveSetupOptions(main)),
    ...validate<SetupOptions>(named, setupRules, 'setup export'),
  }
}

export function isOff(): boolean {
  return process.env.BOILDOWN?.toLowerCase() === 'off'
}
