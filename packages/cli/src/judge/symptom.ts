// Picks out of a program's output the line that says what went wrong, and where.
import type { CommandResult } from '../run/runner.ts'

export interface Symptom {
  message: string
  /** The error's class or code: `TypeError`, `TS2322`, `heap-use-after-free`. */
  kind: string | undefined
  /** Where in the program it arose. */
  at: string | undefined
}

const LONGEST_LINE = 1000

const CRASH =
  /internal (?:compiler )?error|\bpanic(?:ked at|:)|\bAssertion\b.*\bfailed|\w+Sanitizer: (?!DEADLY)|segmentation fault|\bCheck failed|UNREACHABLE/i
const EXCEPTION =
  /^\s*(?:Uncaught |Exception in thread ".*" )?[\w.$:]*(?:Error|Exception)(?: \[\w+\])?(?::|$)/
const ERROR = /(?<![\w/.-])(?:error|fatal|exception)(?![\w/-]|\.\w)/i
const COMPLAINT = /\b(?:fail(?:ed|s|ure)?|cannot|can't|unable|invalid|unexpected|abort(?:ed|ing)?)\b/i
const ASIDE = /^(?:\S*:\s*)?\(?(?:warning|note|hint|info|debug)\b/i
const KIND = /\w*(?:Error|Exception)\b(?: \[\w+\])?|\b[A-Z]{1,4}\d{3,5}\b|(?<=Sanitizer: )[\w-]+/

/** Of V8 and the JVM, the sanitizers, Python, and Go or Lua. */
const FRAME = /^\s+at (\S.*)|^\s*#\d+ 0x\w+ in (.+)|^\s+File (".+", line \d+.*)|^\t(\S+:\d+.*)/
const NOT_THE_PROGRAM =
  /node:|<anonymous>\)?$|<anonymous>:|stdin|<string>|\(native\)|sanitizer|libc|\b_start |0x[\da-f]{6}/
/** What marks a column under a line of source, and the margin of a numbered one. */
const UNDERLINE = /^[\s|]*[~^][\s~^]*$/
const MARGIN = /^\s*>?\s*\d*\s*\|/

/** Standard error speaks first. Some compilers report on standard output. */
export function symptomOf(run: CommandResult): Symptom | undefined {
  const lines = linesOf(run.stderr)
  const said = messagesIn(lines)
  // What a program said before a signal ended it is beside the point, unless it foresaw the end.
  if (run.signal) return find([CRASH, EXCEPTION, /\bfatal\b/i], said, lines, run)
  const printed = linesOf(run.stdout)
  return (
    find([CRASH, EXCEPTION, ERROR], said, lines, run) ??
    find([CRASH, EXCEPTION, ERROR], messagesIn(printed), printed, run) ??
    find([COMPLAINT, /^\S.*[^:]$/], said.toReversed(), lines, run)
  )
}

const linesOf = (output: string): string[] =>
  output.split(/\r\n?|\n/).map((line) => line.slice(0, LONGEST_LINE).trimEnd())

interface Line {
  text: string
  index: number
}

/** Without frames, warnings and quoted source. Python prints the error that ended it last. */
function messagesIn(lines: string[]): Line[] {
  const isPython = isTraceback(lines)
  const said = lines
    .map((text, index) => ({ text, index }))
    .filter(({ text, index }) => {
      if (FRAME.test(text) || MARGIN.test(text) || ASIDE.test(text) || UNDERLINE.test(text)) return false
      return text !== '' && !UNDERLINE.test(lines[index + 1] ?? '') && !(isPython && /^\s/.test(text))
    })
  return isPython ? said.reverse() : said
}

const isTraceback = (lines: string[]): boolean => lines.includes('Traceback (most recent call last):')

function find(signs: RegExp[], said: Line[], lines: string[], run: CommandResult): Symptom | undefined {
  for (const sign of signs) {
    // A program that echoes its input has said nothing by it.
    const line = said.find(({ text }) => sign.test(text) && !run.input.includes(text))
    if (!line) continue
    // Rust gives the place on one line and the message on the next.
    const sequel = /panicked at .*:$/.test(line.text) ? ` ${lines[line.index + 1] ?? ''}` : ''
    const message = (line.text + sequel).trim()
    return { message, kind: KIND.exec(message)?.[0], at: placeOf(line, lines, run) }
  }
  return undefined
}

/** Lines of the candidate, and of what was made from it, move as it shrinks. */
function placeOf({ text, index }: Line, lines: string[], { derived }: CommandResult): string | undefined {
  // The stack runs out in whichever function happens to be on top.
  if (/stack.?(?:overflow|size)|recursion/i.test(text)) return undefined
  const nearestFirst = isTraceback(lines) ? lines.slice(0, index).reverse() : lines.slice(index + 1)
  const frames = nearestFirst.flatMap((line) => FRAME.exec(line)?.slice(1).find(Boolean) ?? [])
  const named = CRASH.test(text) ? (text.match(/[^\s'"`(]+\.[a-z]+:\d+/g) ?? []) : []
  return [...named, ...frames]
    .map((place) => place.replace(/ \+0x\w+$/, '').replace(/^"(.*)", line (\d+), in (.*)/, '$3 ($1:$2)'))
    .find(
      (place) =>
        !NOT_THE_PROGRAM.test(place) && !place.split(/[\\/:("]/).some((part) => derived.includes(part)),
    )
}
