/** The red tests of one file that have no result, kept so that `boildown report` can count them and say why. */
import { attempt } from '@boildown/protocol'
import type { Unreduced } from '@boildown/report'
import { listOf, optional, record, text } from './shape.ts'

export interface StoredUnreduced extends Unreduced {
  /** When it was last seen to fail, in ISO 8601. */
  time: string
  test: Unreduced['test'] & { index: number }
}

const isList = listOf(
  record({ time: text, reason: text, test: record({ file: text, name: text, project: optional(text) }) }),
)

export function parseUnreduced(content: string | undefined): StoredUnreduced[] {
  const list = attempt(() => JSON.parse(content ?? '[]'))
  return isList(list) ? list : []
}

export const keyOf = ({ test: { project, file, name, index } }: Pick<StoredUnreduced, 'test'>): string =>
  JSON.stringify([project, file, name, index])
