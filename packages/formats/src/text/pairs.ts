// What stays well formed in a text that no parser checks: brackets, quotes, tags and `key = value` lines.

/** A text this short is a mark on its own, which misleads nobody. */
const SHORTEST_CHECKED = 3
const LARGEST_CHECKED = 20_000
const TAG = /<(\/?)([A-Za-z][\w:.-]*)(?:\s(?:"[^"]*"|'[^']*'|[^<>"'])*)?>/g
const SETTING = /^\s*(?:[#;].*|\[\[?[^[\]]+\]\]?|[^=\s[#][^=]*=\s*\S.*)?\s*$/

function isNested(text: string, opening: string, closing: string): boolean {
  let depth = 0
  for (const mark of text) {
    if (mark === opening) depth++
    else if (mark === closing && --depth < 0) return false
  }
  return depth === 0
}

/** For each name, how many tags are left open. */
function openTags(text: string): Map<string, number> {
  const open = new Map<string, number>()
  for (const [tag, slash, name = ''] of text.matchAll(TAG)) {
    if (!tag.endsWith('/>')) open.set(name, (open.get(name) ?? 0) + (slash ? -1 : 1))
  }
  return open
}

const hasEven = (quote: string) => (text: string) => text.replace(/\\./g, '').split(quote).length % 2 === 1

/** Each rule, with the sign that a text is one to which it applies. */
const RULES: [sign: RegExp, holds: (text: string) => boolean][] = [
  [/\(/, (text) => isNested(text, '(', ')')],
  [/\[/, (text) => isNested(text, '[', ']')],
  [/\{/, (text) => isNested(text, '{', '}')],
  [/"/, hasEven('"')],
  [/<[A-Za-z!]/, (text) => isNested(text.replaceAll('=>', ''), '<', '>')],
  [/=.*\n.*=/s, (text) => text.split('\n').every((line) => SETTING.test(line))],
]

/** A test of whether a text is as well formed as `original`. */
export function pairsOf(original: string): (text: string) => boolean {
  let rules: ((text: string) => boolean)[] | undefined
  function rulesOfOriginal(): ((text: string) => boolean)[] {
    const unclosed = new Set([...openTags(original)].flatMap(([name, count]) => (count === 0 ? [] : name)))
    const closesTags = (text: string): boolean =>
      [...openTags(text)].every(([name, count]) => count === 0 || unclosed.has(name))
    const held = RULES.filter(([sign, holds]) => sign.test(original) && holds(original)).map(
      ([, holds]) => holds,
    )
    return original.includes('</') ? [...held, closesTags] : held
  }
  return (text) => {
    if (text.length < SHORTEST_CHECKED || text.length > LARGEST_CHECKED) return true
    rules ??= rulesOfOriginal()
    return rules.every((holds) => holds(text))
  }
}
