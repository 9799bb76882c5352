import { diffLinesOf, type Edit, isSupport } from '@boildown/analysis'
import { conventions } from '@boildown/conventions'
import { relativePath } from '@boildown/paths'
import type { Hunk } from '@boildown/report'
import { closureOf, type Fewest } from '../fewest.ts'
import type { LoadedChange } from './loaded-change.ts'
import { type Coverage, likeliestLine, suspicionOf } from './suspicion.ts'

/** Of a hunk's lines, so many around the likeliest are kept. */
const MOST_LINES = 200
const COMMENT = /^\s*(\/\/|\/\*.*\*\/\s*$)/

/** The hunk that changes behaviour comes first. */
export function describeHunks(
  change: LoadedChange,
  { items, decisive }: Fewest<Edit>,
  coverage: Coverage,
): Hunk[] {
  // The others only give the failure its exact message.
  const behind = closureOf(decisive, change.needsOf)
  const rankOf = (edit: Edit): number =>
    isSupport(edit) || !behind.has(edit) ? 0 : suspicionOf(edit, coverage) + (decisive.includes(edit) ? 1 : 0)
  return change
    .hunksOf(items)
    .map((edits) => ({ edits, rank: Math.max(...edits.map(rankOf)) }))
    .sort((a, b) => b.rank - a.rank)
    .map(({ edits, rank }) => ({ ...describeHunk(edits, coverage), ...(rank === 0 && { isSupport: true }) }))
}

function describeHunk(edits: Edit[], coverage: Coverage): Hunk {
  const { change, at } = edits[0] as Edit
  const changed = diffLinesOf(edits)
  const code = changed.filter(({ text }) => !COMMENT.test(text))
  const all = conventions.scriptFile.test(change.file) && code.length > 0 ? code : changed
  const focus = Math.max(0, likeliestLine(change, all, coverage))
  const start = Math.max(0, focus - MOST_LINES / 2)
  const lines = all
    .slice(start, start + MOST_LINES)
    .map(({ sign, text }) => [sign, text.replaceAll('\t', '  ').trimEnd()] as const)
  const indentation = Math.min(...lines.map(([, text]) => text.search(/\S/)))
  return {
    file: relativePath(coverage.root, change.file),
    line: all[focus]?.line ?? change.lineAt(at),
    lines: lines.map(([sign, text]) => `${sign} ${text.slice(indentation)}`),
    focus: focus - start,
  }
}
