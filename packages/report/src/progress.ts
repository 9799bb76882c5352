import { clearInterval, now, setInterval } from './clock.ts'
import { wantsProgress } from './terminal.ts'
import { visibleLine } from './visible.ts'
import { shrinkage } from './wording.ts'

export interface ProgressState {
  name: string
  sizeBefore: number
  size: number
  runs: number
  unit?: string
  /** The size is final, and the runs go into the pattern. */
  isGeneralizing?: boolean
}

export interface LiveProgress {
  update(state: ProgressState): void
  stop(): void
}

const QUIET_PERIOD = 1000
const REDRAW_PERIOD = 100
const BAR_WIDTH = 16
const ERASE_LINE = '\r\u001b[2K'

/** One live line on a terminal, once the work has taken long enough to be noticed. */
export function startProgress({ bar = false } = {}): LiveProgress {
  let live = wantsProgress()
  let nextDraw = now() + QUIET_PERIOD
  let latest: ProgressState | undefined
  let drawn = false

  function draw(): void {
    if (!live || latest === undefined || now() < nextDraw) return
    const { name, sizeBefore, size, runs, unit, isGeneralizing } = latest
    const subject = isGeneralizing ? 'looking for a pattern' : visibleLine(name)
    const line = `${bar ? barOf(latest) : 'boildown:'} ${shrinkage(sizeBefore, size, runs, unit)}, ${subject}`
    process.stderr.write(ERASE_LINE + fit(line, (process.stderr.columns || 80) - 1))
    nextDraw = now() + REDRAW_PERIOD
    drawn = true
  }

  // Updates draw too, because no timer fires during a synchronous search.
  const timer = live ? setInterval(draw, REDRAW_PERIOD).unref() : undefined
  return {
    update(state: ProgressState): void {
      latest = state
      draw()
    },
    stop(): void {
      clearInterval(timer)
      if (live && drawn) process.stderr.write(ERASE_LINE)
      live = false
    },
  }
}

/** Each halving fills as much as the one before, since the last ones take as many runs as the first. */
function barOf({ sizeBefore, size, isGeneralizing }: ProgressState): string {
  const share = isGeneralizing ? 1 : 1 - Math.log1p(size) / Math.log1p(sizeBefore)
  return `[${'#'.repeat(Math.max(0, Math.round(share * BAR_WIDTH))).padEnd(BAR_WIDTH, '-')}]`
}

/** A line that wraps cannot be erased. Any character outside ASCII may be two columns wide. */
function fit(line: string, columns: number): string {
  let width = 0
  return [...line]
    .filter((character) => {
      width += character <= '~' ? 1 : 2
      return width <= columns
    })
    .join('')
}
