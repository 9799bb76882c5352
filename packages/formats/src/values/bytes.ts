// A Buffer, a Uint8Array or an ArrayBuffer: a composite whose children are its bytes.
import type { Segmentation } from '@boildown/core'
import { type ByteSegment, bytesWithout, segmentsOf } from '../binary/segments.ts'
import { Atom, primitive } from './atom.ts'
import type { ValueNode } from './value-node.ts'

export const holdsBytes = (builtIn: string | undefined): boolean =>
  builtIn === 'Uint8Array' || builtIn === 'ArrayBuffer'

/** Each byte, or the name of the hole that stands in its place. */
export const itemsOf = ({ children }: ValueNode): (number | string)[] =>
  (children as readonly Atom[]).map(({ type, content }) =>
    type === 'number' ? Number(content.value) : content.shown,
  )

export function* segmentationsOf(node: ValueNode): Generator<Segmentation> {
  const [first] = node.children as readonly Atom[]
  if (!first?.optional) return
  const bytes = Buffer.from(itemsOf(node) as number[])
  const atoms = Array.from({ length: 256 }, (_, byte) => new Atom(primitive(byte), first.place))
  for (const whole of segmentsOf(bytes)) {
    yield {
      whole,
      without: (gone) =>
        node.withChildren(
          Array.from(bytesWithout(bytes, whole, gone as ByteSegment[]), (byte) => atoms[byte] as Atom),
        ),
    }
  }
}
