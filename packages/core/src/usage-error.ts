const CODE = 'ERR_BOILDOWN_USAGE'
const PREFIX = 'boildown: '

/** A complaint about something that the user gave: an option, a grammar, a format or an input. */
export function usageError(reason: string, Class: ErrorConstructor = TypeError): Error {
  return Object.defineProperty(new Class(PREFIX + reason), 'code', { value: CODE })
}

/** What to tell the user, if `error` is such a complaint. */
export function usersMistake(error: unknown): string | undefined {
  const { code, message } = Object(error)
  return code === CODE ? message.slice(PREFIX.length) : undefined
}
