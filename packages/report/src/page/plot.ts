import type { Details } from '../cause.ts'
import { counted, grouped } from '../wording.ts'
import { type Content, html } from './html.ts'

const [width, height] = [460, 150]
const MARGIN = { top: 10, right: 12, bottom: 24, left: 62 }

/** Size against runs, as steps. The scale is logarithmic, or all but the first few would lie flat. */
export function plot(sizes: Details['sizes']): Content {
  const [first, last] = [sizes[0], sizes.at(-1)]
  if (!first || !last) return undefined
  const [runs, smallest] = last
  const top = Math.max(1, Math.log10(first[1] + 1))
  const bottom = height - MARGIN.bottom
  const x = (run: number): number =>
    Math.round(MARGIN.left + (run / Math.max(runs, 1)) * (width - MARGIN.left - MARGIN.right))
  const y = (size: number): number =>
    Math.round(bottom - (Math.log10(Math.max(size, 1)) / top) * (bottom - MARGIN.top))
  const steps = sizes.map(([run, size]) => `H${x(run)}V${y(size)}`).join('')
  const grid = Array.from({ length: Math.floor(top) + 1 }, (_, power) => 10 ** power).map(
    (size) =>
      html`<path class="grid" d="M${x(0)} ${y(size)}H${width - MARGIN.right}"/><text x="${MARGIN.left - 6}" y="${y(size) + 4}" text-anchor="end">${grouped(size)}</text>`,
  )
  const description = `From ${counted(first[1], 'character')} to ${grouped(smallest)} in ${counted(runs, 'run')}`
  return html`<svg viewBox="0 0 ${width} ${height}" role="img" aria-label="${description}">${grid}
<path class="line" d="M${x(0)} ${y(first[1])}${steps}"/>
<text x="${x(0)}" y="${height - 6}">0</text>
<text x="${width - MARGIN.right}" y="${height - 6}" text-anchor="end">run ${grouped(runs)}</text></svg>`
}
