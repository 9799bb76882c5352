/** The original input: what survived is marked, and long stretches between are folded away. */
import { counted } from '../wording.ts'
import { type Content, html } from './html.ts'

const CONTEXT_LINES = 2
const CONTEXT_CHARACTERS = 160
/** A shorter stretch is not worth a fold. */
const SHORTEST_FOLD = 120
/** The browser lays out only the chunks that are in view. */
const CHUNK = /[\s\S]{1,4000}(?:\n|$)|[\s\S]{1,4000}/gu

export function markedOriginal(stretches: string[]): Content {
  return stretches.map((text, index) =>
    index % 2 === 1 ? html`<mark>${text}</mark>` : folded(text, index > 0, index < stretches.length - 1),
  )
}

function folded(text: string, followsMark: boolean, precedesMark: boolean): Content {
  const start = followsMark || !precedesMark ? contextOf([...text.slice(0, CONTEXT_CHARACTERS + 1)]) : 0
  const before = precedesMark ? contextOf([...text.slice(-CONTEXT_CHARACTERS - 1)].reverse()) : 0
  // A fold is a block, which ends and starts a line by itself.
  const end = text.length - before + Number(text[text.length - before] === '\n')
  if (end - start < SHORTEST_FOLD) return text
  const hidden = text.slice(start, end)
  const lines = hidden.trimEnd().split('\n').length
  const label = lines > 1 ? counted(lines, 'more line') : counted(hidden.length, 'more character')
  const chunks = Array.from(hidden.matchAll(CHUNK), ([part]) => html`<div>${part}</div>`)
  const fold = html`<details><summary>${label}</summary>${chunks}</details>`
  return [text.slice(0, start), fold, text.slice(end)]
}

/** The length of the first few lines. The last character is never taken, as it may be half of a pair. */
function contextOf(characters: string[]): number {
  let lines = 0
  const last = characters.findIndex((character) => character === '\n' && lines++ === CONTEXT_LINES)
  return characters.slice(0, last < 0 ? -1 : last + 1).join('').length
}
