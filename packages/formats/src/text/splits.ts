// The ways to cut a run of atoms into parts, from the coarsest to the finest.
import type { Atom } from './atoms.ts'

/** Says whether a part starts at an atom, given the last visible atom and the space between them. */
type Boundary = (atom: Atom, previous: Atom, space: string) => boolean

function indentOf(space: string): number {
  const lineStart = space.lastIndexOf('\n')
  return lineStart < 0 ? Number.POSITIVE_INFINITY : space.length - lineStart - 1
}

/** How far the line of `atom` is indented, when the atom is the first thing on it. */
function columnOf(text: string, atom: Atom): number {
  let start = atom.start
  while (text[start - 1] === ' ' || text[start - 1] === '\t') start--
  return start === 0 || text[start - 1] === '\n' ? atom.start - start : Number.POSITIVE_INFINITY
}

function boundaries(text: string, atoms: readonly Atom[]): Boundary[] {
  const margin = atoms.reduce((least, atom) => Math.min(least, columnOf(text, atom)), Number.MAX_VALUE)
  const lastOf = (atom: Atom): string => (atom.type === 'quoted' ? '' : text.charAt(atom.end - 1))
  let isHeading = true
  return [
    (_, __, space) => indentOf(space) <= margin && space.indexOf('\n') < space.lastIndexOf('\n'),
    (_, __, space) => indentOf(space) <= margin,
    // A single block: its first line, and all that is indented under it.
    (_, __, space) => {
      const endsHeading = isHeading && space.includes('\n')
      if (endsHeading) isHeading = false
      return endsHeading
    },
    (atom, previous) => /[;}]/.test(lastOf(previous)) && atom.type !== 'mark',
    (_, previous) => lastOf(previous) === ',',
    (_, __, space) => space !== '',
    () => true,
  ]
}

/** The parts at the coarsest boundary that there is. `atoms` holds no space. */
export function split(text: string, atoms: readonly Atom[]): Atom[][] {
  for (const startsPart of boundaries(text, atoms)) {
    const parts: Atom[][] = []
    atoms.forEach((atom, index) => {
      const previous = atoms[index - 1]
      if (!previous || startsPart(atom, previous, text.slice(previous.end, atom.start))) parts.push([])
      parts.at(-1)?.push(atom)
    })
    if (parts.length > 1) return parts
  }
  return atoms.map((atom) => [atom])
}
