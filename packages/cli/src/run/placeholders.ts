import { basename } from 'node:path'

/** Holds the candidate's path in the command's environment. */
export const PATH_VARIABLE = 'BOILDOWN_FILE'

const SHELL = /^(?:a|ba|da|k|z)?sh(?:\.exe)?$/
/** `{}`, `--input={}`, `@{}` or `{}.out`, and not the braces in a program or in JSON. */
const PATH_ARGUMENT = /^(?:[-\w@=:,./\\]*)\{\}[-\w.:]*$/
const SHELL_TOKEN = /\{\}|\\.|['"]/gs

/** The user's paths, as a job has them. */
export interface Places {
  /** What `{}` stands for: the candidate, or those of several files that are left. */
  candidates: string[]
  /** The counterpart of an argument that is the path of the input, or of a part of it. */
  counterpartOf(argument: string): string | undefined
}

/** The command for one candidate, the variables that it needs, and whether it names the candidate at all. */
export function fillIn(
  command: string[],
  { candidates, counterpartOf }: Places,
): { argv: string[]; env: Record<string, string>; isNamed: boolean } {
  const script = shellScriptIn(command)
  const variables = candidates.map((_, index) => `${PATH_VARIABLE}_${index + 1}`)
  const argv = command.flatMap((argument, index) => {
    if (index === script) return fillInScript(argument, variables)
    if (PATH_ARGUMENT.test(argument)) return candidates.map((path) => argument.replace('{}', () => path))
    return counterpartOf(argument) ?? argument
  })
  const env = Object.fromEntries(variables.map((name, index) => [name, candidates[index] ?? '']))
  return { argv, env, isNamed: argv.some((argument, index) => argument !== command[index]) }
}

/** The index of what follows `sh -c`, also behind `env` or `timeout`. */
function shellScriptIn(command: string[]): number | undefined {
  const shell = command.findIndex((argument) => SHELL.test(basename(argument)))
  const flag = command.findIndex((argument, index) => index > shell && /^-[a-z]*c[a-z]*$/.test(argument))
  return shell >= 0 && flag >= 0 ? flag + 1 : undefined
}

/** The shell gets a variable, quoted to suit its place, so that no file name is ever read as code. */
function fillInScript(script: string, names: string[]): string {
  const variables = names.map((name) => `\${${name}}`).join('" "')
  let quote = ''
  return script.replace(SHELL_TOKEN, (token) => {
    if (token === '{}') return quote === '"' ? variables : `${quote}"${variables}"${quote}`
    // A backslash escapes nothing between single quotes.
    if (token === quote || (quote === "'" && token === "\\'")) quote = ''
    else if (quote === '' && token.length === 1) quote = token
    return token
  })
}
