/** The values that calls pass to the code under test. */

import { conventions } from '@boildown/conventions'
import { isOwnCall } from '../trace/own-code.ts'
import { callName, closure, present, type TracedCall, type TracedValue } from '../trace/traced-value.ts'
import { isWorthReducing } from '../values/worth.ts'
import { contentOf } from './upstream.ts'

/** A file that the test writes is there for the code under test to read. */
export function passesData(flow: TracedValue): boolean {
  const name = callName(flow)
  if (flow.traced?.callee === 'subject') return !conventions.takesNoInput.test(name) || isOwnCall(flow.traced)
  return flow.traced !== undefined && conventions.writesFile.test(name)
}

/** Each value with the call that got it. A list that a loop feeds item by item stands for its items. */
export function operandsPassedBy(flows: TracedValue[]): [TracedValue, TracedCall][] {
  const calls = present(flows.map(({ traced }) => traced))
  const pairs = calls.flatMap((call) => {
    const list = Array.isArray(call.target?.value) ? call.target : undefined
    return present([list, ...call.args, ...call.fed]).map((operand): [TracedValue, TracedCall] => [
      operand,
      call,
    ])
  })
  const itemsByList = new Map<TracedValue, Map<unknown, Set<TracedValue>>>()
  for (const [operand, { call }] of pairs) {
    for (const [list, item] of listsAround(operand)) {
      const bySite = itemsByList.get(list) ?? new Map<unknown, Set<TracedValue>>()
      itemsByList.set(list, bySite.set(call.site, (bySite.get(call.site) ?? new Set()).add(item)))
    }
  }
  const fedBy = listsFedIn(calls)
  return pairs.map(([operand, traced]) => {
    const { list, first } = fedBy.get(traced.call.site) ?? {}
    const isConstant = first?.every((other) => other.args.includes(operand))
    if (list && !isConstant && traced.args.includes(operand)) return [list, traced]
    const isFed = ([list]: [TracedValue, TracedValue]): boolean => {
      const count = itemsByList.get(list)?.get(traced.call.site)?.size ?? 0
      // A few items of one call are a list of arguments.
      return count > traced.args.length || (count > 2 && isOfOneType(list.value))
    }
    return [listsAround(operand).findLast(isFed)?.[0] ?? operand, traced]
  })
}

/** For a site that was called for three items or more, the innermost list that holds them all, and its first calls. */
function listsFedIn(
  calls: TracedCall[],
): Map<unknown, { list: TracedValue | undefined; first: TracedCall[] }> {
  const bySite = new Map<unknown, TracedCall[]>()
  for (const call of calls) bySite.get(call.call.site)?.push(call) ?? bySite.set(call.call.site, [call])
  const repeated = [...bySite].filter(([, group]) => group.length > 2)
  return new Map(
    repeated.map(([site, group]) => {
      const [own = [], ...others] = present(group.map(({ lists }) => lists))
      const holdsAll = (list: TracedValue): boolean => others.every((lists) => lists.includes(list))
      return [
        site,
        {
          list: own.find((list) => holdsAll(list) && isWorthReducing(contentOf(list))),
          first: group.slice(0, 2),
        },
      ]
    }),
  )
}

/** The lists that a value was read out of, innermost first, each with the item that holds it. */
function listsAround(flow: TracedValue): [list: TracedValue, item: TracedValue][] {
  const holders = closure([flow], ({ part }) => present([part?.whole]))
  return [...holders].flatMap((item): [TracedValue, TracedValue][] =>
    item.part && Array.isArray(item.part.whole.value) && !item.isOutput ? [[item.part.whole, item]] : [],
  )
}

function isOfOneType(list: unknown): boolean {
  return Array.isArray(list) && list.every((item) => typeof item === typeof list[0])
}
