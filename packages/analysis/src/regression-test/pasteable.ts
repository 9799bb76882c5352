import { runInNewContext } from 'node:vm'
import { debugError } from '@boildown/debug'
import { showValue } from '@boildown/formats'

/** In characters. A longer value belongs in a file. */
const LONGEST = 4000

/** JavaScript that makes an equal value wherever it is pasted. Absent for a function, or an instance of a class. */
export function pasteable(value: unknown): string | undefined {
  try {
    const code = showValue(value)
    if (code.length > LONGEST) return undefined
    return showValue(runInNewContext(`(${code})`, { Buffer })) === code ? code : undefined
  } catch (error) {
    debugError('writing a value as source', error)
    return undefined
  }
}
