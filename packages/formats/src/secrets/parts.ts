// Which variables hold a secret, and which parts of a value are one by themselves.
import { existsSync } from 'node:fs'

export interface SecretPart {
  readonly text: string
  /** It is no readable text, so a piece of it gives something away too. */
  readonly isToken: boolean
}

export const SHORTEST_SECRET = 6
const SHORTEST_UNNAMED = 8
const LONGEST_EVERYDAY = 15

/** No value shows that it is a weak password, or that it is a branch's name, so here the name has a say. */
const SECRET_NAME =
  /(?:KEY|TOKEN|SECRET|PASS(?:WORD|WD|PHRASE)?|_PWD?|CREDENTIAL|AUTH|SALT|COOKIE|(?<![a-z])PIN)S?(?![a-z])/i
const TOOL_NAME =
  /^(?:(?:npm|PNPM|YARN|NODE|VITEST|JEST|BOILDOWN|GITHUB|GIT|RUNNER|CI|LC|XDG|TERM)(?:_|$)|(?:LANG|LANGUAGE|TZ|USER|USERNAME|LOGNAME|HOSTNAME|SHELL|EDITOR|PAGER|LS_COLORS)$)/
/** What Windows says of the machine. `HOMEPATH` has no drive, and is a piece of most paths. */
const WINDOWS_NAME = /^(?:HOMEPATH|COMPUTERNAME|LOGONSERVER|PATHEXT|USERDOMAIN\w*|PROCESSOR_\w+)$/
/** What stands for a password on a developer's machine, and in many a test's data. */
const STOCK_WORD =
  /^(?:password|secret|changeme|example|postgres|testing|development|production|(?:dis|en)abled)$/i
const WORD_OR_NUMBER = /^(?:[A-Z]?[a-z]*|[A-Z]+|v?\d{1,5})$/
const URL_START = /^[a-z][\w+.-]*:\/\//i
const LOCAL_URL = /^\w+:\/\/(?:localhost|127\.0\.0\.1|0\.0\.0\.0|\[::1\])(?::\d+)?(?:\/[a-z/_-]*\d?)?$/
/** In a URL, a connection string or JSON. */
const PASSWORDS = /:\/\/[^\s/:@]*:(\S+)@|(?:password|pwd|secret|token|key)"?\s*[=:]\s*"?([^\s"&;,]+)/gi
const LONG_RUN = /[\w+=-]{16,}/g

/** A few words or small numbers: `production`, `us-east-1`, `20.19.0`. */
export function isEveryday(text: string): boolean {
  return (
    text.length <= LONGEST_EVERYDAY && text.split(/[\s_.,:/-]/).every((word) => WORD_OR_NUMBER.test(word))
  )
}

/** Base64 may start with a slash too, but not with a folder that exists. */
function isPath(value: string): boolean {
  const top = /^(?:\/[^/:]+|[a-z]:[\\/]|\.\.?\/)/i.exec(value)?.[0]
  try {
    return top !== undefined && existsSync(top)
  } catch {
    // Node's permission model forbids the look.
    return false
  }
}

const isPassword = (text: string): boolean => text.length >= SHORTEST_SECRET && !STOCK_WORD.test(text)

export function secretPartsOf(name: string, given: string): SecretPart[] {
  const value = given.trim()
  if (!isPassword(value) || isPath(value) || LOCAL_URL.test(value)) return []
  const isNamed = SECRET_NAME.test(name)
  const passwords = Array.from(value.matchAll(PASSWORDS), (match) => match[1] ?? match[2] ?? '')
  const inner = passwords.flatMap((each) => [each, decoded(each)]).filter(isPassword)
  const isOrdinary =
    TOOL_NAME.test(name) || WINDOWS_NAME.test(name) || value.length < SHORTEST_UNNAMED || isEveryday(value)
  if (isOrdinary && !isNamed) return inner.map((text) => ({ text, isToken: true }))
  const runs = (value.match(LONG_RUN) ?? []).filter((run) => /\d/.test(run))
  const isToken = !URL_START.test(value) && (isNamed || (/\d/.test(value) && !/[\s.]/.test(value)))
  return [{ text: value, isToken }, ...[...inner, ...runs].map((text) => ({ text, isToken: true }))]
}

function decoded(text: string): string {
  try {
    return decodeURIComponent(text)
  } catch {
    return text
  }
}
