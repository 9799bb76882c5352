/** Text, a sequence of layouts, or a list that goes on one line if it fits. */
export type Layout = string | Group

interface Group {
  readonly width: number
  readonly parts: readonly Layout[]
  /** Undefined for a sequence. */
  readonly brackets?: '[]' | '{}'
}

export const LINE_WIDTH = 80
/** Deeper lists stay on their line, or the indentation of a deep value would dwarf it. */
const DEEPEST_INDENT = 30

export function widthOf(parts: readonly Layout[]): number {
  return parts.reduce((sum, part) => sum + (typeof part === 'string' ? part.length : part.width), 0)
}

export function sequence(...parts: Layout[]): Layout {
  return { parts, width: widthOf(parts) }
}

export function list(brackets: '[]' | '{}', parts: readonly Layout[]): Layout {
  return parts.length === 0 ? brackets : { brackets, parts, width: widthOf(parts) + 2 * parts.length + 2 }
}

export function render(layout: Layout): string {
  let text = ''
  let column = 0
  const pending = [{ layout, depth: 0 }]
  for (let next = pending.pop(); next; next = pending.pop()) {
    const { layout, depth } = next
    if (typeof layout === 'string') {
      text += layout
      column = layout.includes('\n') ? layout.length - layout.lastIndexOf('\n') - 1 : column + layout.length
      continue
    }
    const breaks = !!layout.brackets && column + layout.width > LINE_WIDTH && depth < DEEPEST_INDENT
    const parts = breaks ? onLines(layout, depth) : onOneLine(layout)
    for (const part of parts.toReversed()) pending.push({ layout: part, depth: depth + Number(breaks) })
  }
  return text
}

export function isSameLayout(a: Layout, b: Layout): boolean {
  if (typeof a === 'string' || typeof b === 'string') return a === b
  return a.width === b.width && render(a) === render(b)
}

function onOneLine({ brackets, parts }: Group): readonly Layout[] {
  if (!brackets) return parts
  const [open, close] = brackets === '{}' ? ['{ ', ' }'] : ['[', ']']
  return [...parts.flatMap((part, index) => [index === 0 ? open : ', ', part]), close]
}

/** Short items, such as numbers, share their lines. */
function onLines({ brackets = '[]', parts }: Group, depth: number): Layout[] {
  const margin = `\n${'  '.repeat(depth)}`
  const widest = parts.reduce(
    (most, part) => Math.max(most, typeof part === 'string' ? part.length : LINE_WIDTH),
    0,
  )
  const perLine = widest > 12 ? 1 : Math.max(1, Math.floor((LINE_WIDTH - 2 * depth - 2) / (widest + 2)))
  const items = parts.flatMap((part, index) => [index % perLine === 0 ? `${margin}  ` : ' ', part, ','])
  return [brackets.charAt(0), ...items, margin + brackets.charAt(1)]
}
