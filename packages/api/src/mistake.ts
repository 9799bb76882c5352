/** What to tell the user, if `error` is boildown's complaint about a grammar, a format or an option. */
export function usersMistake(error: unknown): string | undefined {
  return /^boildown: (.+)/.exec(Object(error).message)?.[1]
}
