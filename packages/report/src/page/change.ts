/** The minimal change, with every hunk whole. */
import { doubtsAbout, placeOfHunk } from '../change.ts'
import type { MinimalChange } from '../report.ts'
import { counted, grouped } from '../wording.ts'
import { type Content, code, html } from './html.ts'

export function changeOnPage(change: MinimalChange): Content {
  const { hunks, total, revision } = change
  const notes = [
    `${grouped(hunks.length)} of ${counted(total, 'hunk')} since ${revision}`,
    ...doubtsAbout(change),
  ]
  const blocks = hunks.map((hunk) => {
    const lines = hunk.lines.map((line) =>
      line.startsWith('+') ? html`<ins>${line}</ins>` : html`<del>${line}</del>`,
    )
    return html`<p>${placeOfHunk(hunk)}</p>${code(`Minimal change: ${placeOfHunk(hunk)}`, lines)}`
  })
  return html`<h3>Minimal change</h3><p class="note">${notes.join('. ')}</p>${blocks}`
}
