/** Calls whose data reaches the failing line by a way that test code does not show: a page, or a mocked server. */
import { conventions } from '@boildown/conventions'
import { isQueryName } from '../libraries/page.ts'
import { isOwnCall } from '../trace/own-code.ts'
import { callInfoOf, callName, callsCodeUnderTest, type TracedValue } from '../trace/traced-value.ts'
import type { Trace } from '../trace/tracer.ts'

export const isPageRead = (flow: TracedValue): boolean =>
  flow.traced !== undefined && isQueryName(callName(flow)) && !isOwnCall(flow.traced)

export const readsPage = (slice: Set<TracedValue>): boolean => [...slice].some(isPageRead)

/** `slice` is what the failing line is known to depend on. */
export function unseenCauses({ steps }: Trace, slice: Set<TracedValue>): TracedValue[] {
  const calls = steps.filter((flow) => callsCodeUnderTest(flow) && !slice.has(flow) && !isPageRead(flow))
  const answersRequest = (flow: TracedValue): boolean =>
    conventions.makesResponse.test(callInfoOf(flow)?.source ?? '')
  return calls.filter(
    readsPage(slice)
      ? (flow) => flow.isOutput || flow.traced?.args.some((arg) => arg?.site.info.type === 'operation')
      : answersRequest,
  )
}
