import { readFileSync } from 'node:fs'
import { parseArgs } from 'node:util'
import { usersMistake } from '@boildown/core'
import { LONGEST_TIME_MS, type ResolvedOptions, resolveOptions } from '@boildown/driver'
import { CliError, causeOf } from './cli-error.ts'

/** What the command line asks for. */
export interface Request {
  /** The files and folders to reduce. */
  files: string[]
  /** What messages call them. */
  file: string
  out: string | undefined
  /** The program and its arguments, with `{}` still in them. */
  command: string[]
  /** The command is an interestingness test, which succeeds on the failure. */
  isScript: boolean
  match: RegExp[]
  unresolved: RegExp[]
  /** In milliseconds. */
  timeout: number | undefined
  jobs: number
  json: boolean
  options: ResolvedOptions
}

const flags = {
  match: { type: 'string', multiple: true },
  unresolved: { type: 'string', multiple: true },
  interesting: { type: 'string' },
  timeout: { type: 'string' },
  format: { type: 'string' },
  grammar: { type: 'string' },
  algorithm: { type: 'string' },
  jobs: { type: 'string', short: 'j' },
  'time-limit': { type: 'string' },
  'max-runs': { type: 'string' },
  'no-generalize': { type: 'boolean' },
  seed: { type: 'string' },
  out: { type: 'string', short: 'o' },
  json: { type: 'boolean' },
  help: { type: 'boolean', short: 'h' },
  version: { type: 'boolean', short: 'v' },
} as const

const millisecondsPer: Record<string, number> = { ms: 1, s: 1000, m: 60_000, h: 3_600_000 }

export const misuse = (message: string): CliError => new CliError('usage', `${message} See boildown --help.`)

export function readRequest(args: string[]): Request | 'help' | 'version' {
  const dashes = args.includes('--') ? args.indexOf('--') : args.length
  const { values, positionals } = parseFlags(args.slice(0, dashes))
  if (values.help) return 'help'
  if (values.version) return 'version'

  const command = args.slice(dashes + 1)
  const { interesting, match = [], unresolved = [] } = values
  if (!positionals[0]) throw misuse('name the file to reduce: boildown FILE -- COMMAND {}.')
  if (!interesting && !command[0]) throw misuse('name the command that fails after --, or use --interesting.')
  if (interesting && command.length + match.length + unresolved.length > 0) {
    throw misuse('an --interesting script decides alone: it takes no command, --match or --unresolved.')
  }

  return {
    files: positionals,
    file: positionals.join(', '),
    out: values.out,
    command: interesting ? [interesting] : command,
    isScript: Boolean(interesting),
    match: match.map((source) => patternOf('match', source)),
    unresolved: unresolved.map((source) => patternOf('unresolved', source)),
    timeout: durationOf('timeout', values.timeout),
    jobs: wholeNumberOf('jobs', values.jobs, 1) ?? 1,
    json: values.json ?? false,
    options: checked({
      format: values.format,
      grammar: values.grammar?.endsWith('.json') ? readBnf(values.grammar) : values.grammar,
      algorithm: values.algorithm,
      timeLimit: durationOf('time-limit', values['time-limit']),
      maxRuns: wholeNumberOf('max-runs', values['max-runs'], 2),
      generalize: !values['no-generalize'],
      seed: wholeNumberOf('seed', values.seed, 0),
    }),
  }
}

function parseFlags(
  args: string[],
): ReturnType<typeof parseArgs<{ options: typeof flags; allowPositionals: true }>> {
  try {
    return parseArgs({ args, options: flags, allowPositionals: true })
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException
    if (code !== 'ERR_PARSE_ARGS_UNKNOWN_OPTION')
      throw misuse(`${message.replace(/\.?\n/g, '. ').replace(/\.$/, '')}.`)
    // Node's own advice is to put it after `--`, which here is the command.
    const valid = Object.keys(flags).map((name) => `--${name}`)
    throw misuse(`unknown option ${/'.*?'/.exec(message)}. The valid ones are ${valid.join(', ')}.`)
  }
}

/** The library's own check, with its options spelled as flags. */
function checked(options: Record<string, unknown>): ResolvedOptions {
  try {
    return resolveOptions(options)
  } catch (error) {
    throw misuse(String(usersMistake(error)).replace(/^option '(\w+)'/, '--$1'))
  }
}

function patternOf(flag: string, source: string): RegExp {
  if (source === '') throw misuse(`--${flag} must not be empty.`)
  try {
    return new RegExp(source, 'm')
  } catch (error) {
    throw misuse(`--${flag} takes a regular expression. ${(error as Error).message}.`)
  }
}

function durationOf(flag: string, text: string | undefined): number | undefined {
  if (text === undefined) return undefined
  const [, amount, unit = 's'] = /^(\d*\.?\d+)(ms|s|m|h)?$/.exec(text) ?? []
  const milliseconds = Number(amount) * (millisecondsPer[unit] ?? 0)
  if (milliseconds > 0) return Math.min(milliseconds, LONGEST_TIME_MS)
  throw misuse(`--${flag} must be a time above 0, such as 10, 500ms or 5m, but got '${text}'.`)
}

function wholeNumberOf(flag: string, text: string | undefined, least: number): number | undefined {
  if (text === undefined) return undefined
  if (/^\d{1,15}$/.test(text) && Number(text) >= least) return Number(text)
  throw misuse(`--${flag} must be a whole number, ${least} or more, but got '${text}'.`)
}

function readBnf(path: string): unknown {
  try {
    return JSON.parse(new TextDecoder().decode(readFileSync(path)))
  } catch (error) {
    throw new CliError('file', `cannot read the grammar ${path}: ${causeOf(error)}.`)
  }
}
