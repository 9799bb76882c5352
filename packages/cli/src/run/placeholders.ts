import { basename, relative } from 'node:path'

/** Holds the candidate's path in the command's environment. */
export const PATH_VARIABLE = 'BOILDOWN_FILE'

const SHELL = /^(?:a|ba|da|k|z)?sh(?:\.exe)?$/
/** `{}`, `--input={}`, `@{}` or `{}.out`, and not the braces in a program or in JSON. */
const PATH_ARGUMENT = /^(?:[-\w@=:,./\\]*)\{\}[-\w.:]*$/
const SHELL_TOKEN = /\{\}|\\.|['"]/gs

/** The command for one candidate, and whether it names the candidate at all. */
export function fillIn(
  command: string[],
  candidate: string,
  input: string,
): { argv: string[]; isNamed: boolean } {
  const script = shellScriptIn(command)
  const argv = command.map((argument, index) => {
    if (index === script) return fillInScript(argument)
    if (PATH_ARGUMENT.test(argument)) return argument.replace('{}', () => candidate)
    return relative(argument, input) === '' ? candidate : argument
  })
  return { argv, isNamed: argv.some((argument, index) => argument !== command[index]) }
}

/** The index of what follows `sh -c`, also behind `env` or `timeout`. */
function shellScriptIn(command: string[]): number | undefined {
  const shell = command.findIndex((argument) => SHELL.test(basename(argument)))
  const flag = command.findIndex((argument, index) => index > shell && /^-[a-z]*c[a-z]*$/.test(argument))
  return shell >= 0 && flag >= 0 ? flag + 1 : undefined
}

/** The shell gets a variable, quoted to suit its place, so that no file name is ever read as code. */
function fillInScript(script: string): string {
  const variable = `\${${PATH_VARIABLE}}`
  let quote = ''
  return script.replace(SHELL_TOKEN, (token) => {
    if (token === '{}') return quote === '"' ? variable : `${quote}"${variable}"${quote}`
    // A backslash escapes nothing between single quotes.
    if (token === quote || (quote === "'" && token === "\\'")) quote = ''
    else if (quote === '' && token.length === 1) quote = token
    return token
  })
}
