// What a failure's message says about where in the input the culprit is.

/** The rest of a long message is mostly a stack or a listing. */
const LONGEST_HINT = 600
/** A phrase that occurs more often points nowhere. */
const MOST_PLACES = 4
const MOST_PHRASES = 2
const WORD = /[\p{L}\p{N}_$]+|\S/gu
/** Shorter than this, a plain word or two may be in both the message and the input by chance. */
const DISTINCTIVE_LENGTH = 16
const CODE_LIKE = /[a-z][A-Z]|\w[_$.]\w|\d{3}|[A-Za-z]\d|[^\p{ASCII}]/u
const QUOTE = /['"`]/

const LINE_AND_COLUMN =
  /\((\d+):(\d+)\)|\bline:? (\d+)(?:,? (?:col(?:umn)?|char(?:acter)?):? (\d+))?|[>\s]:?(\d+):(\d+):/i
const OFFSET = /\b(?:position|offset|index) (\d+)/i
const PATH = /(?:\.[A-Za-z_$][\w$]*|\[\d+\]|\["[^"]*"\]|\/[\w$-]+){2,}|\[(?:\d+|"[^"]*")\]/

/** The offsets in `text` of each of the most distinctive phrases that it shares with `hint`. */
export function phrasesIn(text: string, hint: string): number[][] {
  const message = hint.slice(0, LONGEST_HINT)
  const words = [...message.matchAll(WORD)].map(({ 0: word, index }) => ({
    start: index,
    end: index + word.length,
  }))
  const phrases = new Set<string>()
  let next = 0
  for (const [index, { start }] of words.entries()) {
    if (index < next) continue
    let [phrase, from] = ['', 0]
    for (next = index; next < words.length; next++) {
      const longer = message.slice(start, words[next]?.end)
      from = text.indexOf(longer, from)
      if (from < 0) break
      phrase = longer
    }
    const isQuoted = QUOTE.test(message.charAt(start - 1) + phrase.charAt(0)) && /\w{3}/.test(phrase)
    if (phrase.length >= DISTINCTIVE_LENGTH || isQuoted || CODE_LIKE.test(phrase)) phrases.add(phrase)
  }
  return [...phrases]
    .sort((a, b) => b.length - a.length)
    .map((phrase) => placesOf(phrase, text))
    .filter((places) => places.length <= MOST_PLACES)
    .slice(0, MOST_PHRASES)
}

function placesOf(phrase: string, text: string): number[] {
  const places: number[] = []
  for (
    let at = text.indexOf(phrase);
    at >= 0 && places.length <= MOST_PLACES;
    at = text.indexOf(phrase, at + 1)
  ) {
    places.push(at + (phrase.length >> 1))
  }
  return places
}

/** The offset in `text` of the line and column, or of the position, that the hint's first line names. */
export function positionIn(text: string, hint: string): number | undefined {
  const [firstLine = ''] = hint.slice(0, LONGEST_HINT).split('\n')
  const [line, column = 0] = LINE_AND_COLUMN.exec(firstLine)?.slice(1).filter(Boolean).map(Number) ?? []
  let offset = Number(OFFSET.exec(firstLine)?.[1])
  if (line !== undefined) {
    const lines = text.split('\n', line)
    const last = lines[line - 1]
    if (last === undefined) return undefined
    const indent = last.length - last.trimStart().length
    offset =
      lines.join('\n').length - last.length + Math.max(indent, Math.min(column, last.trimEnd().length - 1))
  }
  return offset < text.length ? offset : undefined
}

/** The keys and indexes of `order.items[3].qty` or of `/items/3/qty`. */
export function stepsIn(hint: string): string[] {
  const [path = ''] = PATH.exec(hint.slice(0, LONGEST_HINT)) ?? []
  return Array.from(path.matchAll(/"([^"]*)"|[\w$-]+/g), ([step, quoted]) => quoted ?? step)
}
