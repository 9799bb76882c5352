// Picks out of a program's output the line that says what went wrong, and where.
import type { CommandResult } from '../run/runner.ts'
import { FRAME, framesIn, placeAmong } from './frames.ts'

export interface Symptom {
  message: string
  /** The class or code of the error and its cause: `TypeError`, `TS2322`, `heap-use-after-free`. */
  kind: string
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
/** A log line's level is set off by punctuation or by capitals, and follows no word that says it is an error. */
const ASIDE =
  /^(?!\S*(?:[Ee]rror|Exception|fatal|panic)\b)(?:\S*:\s*)?[([]?(?:(?:[Ww]arning|[Nn]ote|[Hh]int|[Ii]nfo|[Dd]ebug)(?: \w*\d+)?[:[\])]|(?:WARN(?:ING)?|NOTE|HINT|INFO|DEBUG)\b)/
/** What a launcher in Node adds to the output of the program that it started. */
const RELAYED = /^Error: Command failed: /
/** How Java and Node introduce the error behind another. Python says so after it. */
const CAUSE = /^(?:Caused by|\s*\[cause\]): (\S.*)/
const PYTHON_CAUSE = 'The above exception was the direct cause of the following exception:'
const KIND = /\w*(?:Error|Exception)\b(?: \[\w+\])?|\b[A-Z]{1,4}\d{3,5}\b|(?<=Sanitizer: )[\w-]+/

/** What marks a column under a line of source, and the margin of a numbered one. */
const UNDERLINE = /^[\s|╵]*[~^][\s~^]*$/
const MARGIN = /^\s*>?\s*\d*\s*[|│]/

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
      if ([FRAME, MARGIN, ASIDE, RELAYED, UNDERLINE].some((pattern) => pattern.test(text))) return false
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
    const cause = causeOf(line, lines)
    const message = (line.text + sequel).trim() + (cause ? `, caused by ${cause.text}` : '')
    const kind = [line.text + sequel, cause?.text ?? ''].map((text) => KIND.exec(text)?.[0])
    // Java leaves out the frames that a cause shares with the error around it.
    const at = (cause && placeOf(cause, lines, run)) ?? placeOf(line, lines, run)
    return { message, kind: kind.join(), at }
  }
  return undefined
}

/** The innermost cause. The error around it is often the same for every failure. */
function causeOf({ index }: Line, lines: string[]): Line | undefined {
  const chained = lines.indexOf(PYTHON_CAUSE)
  if (chained >= 0) return messagesIn(lines.slice(0, chained)).find(({ text }) => EXCEPTION.test(text))
  const last = lines.findLastIndex((line) => CAUSE.test(line))
  return last > index ? { text: CAUSE.exec(lines[last] ?? '')?.[1] ?? '', index: last } : undefined
}

function placeOf({ text, index }: Line, lines: string[], { derived }: CommandResult): string | undefined {
  // The stack runs out in whichever function happens to be on top.
  if (/stack.?(?:overflow|size)|recursion/i.test(text)) return undefined
  const frames = isTraceback(lines)
    ? framesIn(lines.slice(0, index)).reverse()
    : framesIn(lines.slice(index + 1))
  const named = CRASH.test(text) ? (text.match(/[^\s'"`(]+\.[a-z]+:\d+/g) ?? []) : []
  return placeAmong([...named, ...frames], derived)
}
