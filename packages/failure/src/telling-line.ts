/** An error on one line, for a reader. The first line of a long message often only opens it. */
import { field, isObject, textField } from './inspect.ts'
import { describeError, firstLine, messageOf } from './thrown.ts'

const MOST_LINES = 3

/** `ZodError: users.0.email: Required`, where the first line is `ZodError: [`. */
export function tellingLine(error: unknown): string {
  const message = messageOf(error).trim()
  const first = firstLine(message)
  const described = describeError(error)
  if (first === message || !onlyOpens(first)) return described
  return described.slice(0, -first.length) + (fromJson(message) ?? firstLines(message))
}

/** A bracket, a heading, or the signature of one of Jest's matchers. */
const onlyOpens = (line: string): boolean => !/\p{L}/u.test(line) || /[:[{(]$|^expect\(.*\)$/.test(line)

function firstLines(message: string): string {
  const [words = ''] = message.split(/\n\s+at /)
  const lines = words.split('\n').flatMap((line) => line.trim().replace(/\s+/g, ' ') || [])
  return [...lines.slice(0, MOST_LINES), ...(lines.length > MOST_LINES ? ['…'] : [])].join(' ')
}

/** Validators write their list of issues as JSON. */
function fromJson(message: string): string | undefined {
  let data: unknown
  try {
    data = JSON.parse(message)
  } catch {
    return undefined
  }
  const [issue, ...others] = [data].flat()
  const words = isObject(issue) ? textField(issue, 'message') : undefined
  if (words === undefined) return JSON.stringify(data)
  const path = [field(issue, 'path') ?? field(issue, 'instancePath') ?? []].flat().join('.')
  const more = others.length > 0 ? ` (and ${others.length} more)` : ''
  return `${path && `${path}: `}${firstLine(words)}${more}`
}
