/** The sections of a report that need no input: the change that broke a test, and the earlier tests that do. */
import type { Hunk, MinimalChange, Report } from './report.ts'
import { visibleLine } from './visible.ts'
import { counted, grouped } from './wording.ts'

/** For a hunk alone, and for each of two. */
const MOST_LINES = { alone: 8, beside: 5 }
const MOST_PLACES = 3
const MOST_TESTS = 6
const LONGEST_LINE = 120

export const placeOfHunk = ({ file, line }: Hunk): string => `${file}:${line}`

export function minimalChange({ change }: Report): string[] {
  if (!change) return []
  const { hunks, total, revision } = change
  const shown = hunks.filter(({ isSupport }, index) => index === 0 || !isSupport).slice(0, 2)
  const share = ` (${grouped(hunks.length)} of ${counted(total, 'hunk')} since ${revision})`
  const room = MOST_LINES[shown.length > 1 ? 'beside' : 'alone']
  return [
    ...shown.flatMap((hunk, index) => [
      visibleLine(placeOfHunk(hunk) + (index === 0 ? share : '')),
      ...linesOf(hunk, room),
    ]),
    ...placesOf(hunks.filter((hunk) => !shown.includes(hunk))).map(visibleLine),
    ...doubtsAbout(change),
  ]
}

export function doubtsAbout({ hunks, isOnlyCause, isCutShort }: MinimalChange): string[] {
  return [
    ...(isOnlyCause === false ? ['The test still fails when only this is undone'] : []),
    ...(isCutShort && hunks.length > 1 ? ['A limit ended the search, so fewer hunks may be enough'] : []),
  ]
}

export function failsOnlyAfter({ earlierTests }: Report): string[] {
  if (!earlierTests) return []
  const { tests, command } = earlierTests
  const more = tests.length - MOST_TESTS
  return [
    ...tests
      .slice(0, MOST_TESTS)
      .map(({ file, name }) => (name === undefined ? `${file}, as it loads` : `${file} > ${name}`)),
    ...(more > 0 ? [`and ${grouped(more)} more`] : []),
    ...(command === undefined ? [] : [`To repeat: ${command}`]),
  ].map(visibleLine)
}

/** Keeps the lines around the one that the hunk points at. */
function linesOf({ lines, focus }: Hunk, room: number): string[] {
  const shown = lines.length <= room + 1 ? lines.length : room
  const start = Math.max(0, Math.min(focus - Math.floor(shown / 2), lines.length - shown))
  const clipped = lines
    .slice(start, start + shown)
    .map((line) => (line.length > LONGEST_LINE ? `${[...line].slice(0, LONGEST_LINE).join('')}…` : line))
    .map(visibleLine)
  return shown < lines.length ? [...clipped, `⟨… ${counted(lines.length - shown, 'more line')}⟩`] : clipped
}

function placesOf(hunks: Hunk[]): string[] {
  const more = hunks.length - MOST_PLACES
  const places = hunks.slice(0, MOST_PLACES).map(placeOfHunk).join(', ')
  return hunks.length === 0 ? [] : [`with ${places}${more > 0 ? ` and ${grouped(more)} more` : ''}`]
}
