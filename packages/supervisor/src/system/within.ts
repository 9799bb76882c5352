import { LONGEST_TIME_MS } from '@boildown/driver'
import { clock } from '@boildown/report'

/** The result of `work`, or `'late'` once the time is up. The work goes on. */
export async function within<T>(milliseconds: number, work: Promise<T>): Promise<T | 'late'> {
  let timer: NodeJS.Timeout | undefined
  const late = new Promise<'late'>((resolve) => {
    timer = clock.setTimeout(resolve, Math.min(Math.max(milliseconds, 0), LONGEST_TIME_MS), 'late')
  })
  try {
    return await Promise.race([work, late])
  } finally {
    clock.clearTimeout(timer)
  }
}
