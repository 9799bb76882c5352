import { parse } from 'node:path'
import { conventions } from '@boildown/conventions'
import { describePlace, field } from '@boildown/failure'
import type { Signature } from '@boildown/report'
import type { Diagnosis } from './judge/diagnose.ts'
import type { RunRecord } from './judge/observation.ts'
import { isOwnCall } from './trace/own-code.ts'
import { callName, callsCodeUnderTest, type TracedValue } from './trace/traced-value.ts'

export const classOf = (error: unknown): string => String(field(error, 'name') ?? typeof error)

/** A message is left out: it changes with the input, and two bugs may share one. */
export function signatureOf(
  { kind, slice, wrappedBy }: Diagnosis,
  { error, serverError }: Pick<RunRecord, 'error' | 'serverError'>,
  place: string | undefined,
  root: string,
): Signature {
  const calls = namesUnderTest([...slice].filter(callsCodeUnderTest))
  if (serverError) return { thrown: classOf(serverError), at: describePlace(serverError, root), calls }
  // Behind `not.toThrow()`, the user's run knows only the place of the assertion.
  return kind === 'crash' ? { thrown: classOf(error), at: wrappedBy ? undefined : place, calls } : { calls }
}

/** The user's routes and components, or else their functions, or else a library's. */
function namesUnderTest(calls: TracedValue[]): string[] {
  const given = calls.filter(({ isOutput }) => isOutput)
  const own = calls.filter(({ traced }) => traced && isOwnCall(traced))
  const choices = [
    calls.flatMap((call) => routeOf(call) ?? []),
    calls.flatMap(({ traced }) => traced?.call.invocation?.args[0]?.flatMap(componentsIn) ?? []),
    ...[given.filter((call) => own.includes(call)), given, own].map((each) =>
      each.map(callName).filter(Boolean),
    ),
  ]
  return [...new Set(choices.find((names) => names.length > 0))].sort()
}

/** `POST /orders`, for supertest, `inject` and `app.request`. */
function routeOf(call: TracedValue): string | undefined {
  const [first, second] = call.traced?.call.invocation?.args[0] ?? []
  const name = callName(call)
  const path = field(first, 'url') ?? first
  if (!conventions.sendsRequest.test(name) || typeof path !== 'string' || !path.startsWith('/'))
    return undefined
  const method =
    field(first, 'method') ?? field(second, 'method') ?? (/^(inject|request)$/.test(name) ? 'get' : name)
  return `${String(method).toUpperCase()} ${path.split('?')[0]}`
}

/** The innermost components of a React element, or one of Vue or Svelte. */
function componentsIn(value: unknown): string[] {
  const file = field(value, '__file') ?? (typeof value === 'function' && svelteFileOf(value))
  if (typeof file === 'string') return [parse(file).name]
  if (!field(value, '$$typeof')) return []
  const inner = [field(field(value, 'props'), 'children')].flat().flatMap(componentsIn)
  const name = field(field(value, 'type'), 'name')
  return inner.length === 0 && typeof name === 'string' && name !== '' ? [name] : inner
}

/** In development, Svelte notes it under a symbol. */
const svelteFileOf = (component: object): unknown =>
  Reflect.get(
    component,
    Object.getOwnPropertySymbols(component).find(({ description }) => description === 'filename') ?? '',
  )

/** Nothing in the two signatures rules out one cause. */
export function areCompatible(one: Signature, other: Signature): boolean {
  return (
    one.thrown === other.thrown && (one.at === other.at || one.at === undefined || other.at === undefined)
  )
}
