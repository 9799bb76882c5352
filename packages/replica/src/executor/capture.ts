/** What reaches the failing line. */
import {
  answerOf,
  assertionOf,
  type Call,
  comparedPartOf,
  isElement,
  isInside,
  isQueryName,
  type Observation,
  pageIn,
  type RunPlan,
  type RunRecord,
  type Thrown,
} from '@boildown/analysis'
import { describeError, isThenable, tellingLine, toPlainValue } from '@boildown/failure'

export interface Captured extends Pick<RunRecord, 'assertion' | 'compared' | 'page' | 'answer'> {
  /** `compared`, with the values that asymmetric matchers judged. */
  shown?: RunRecord['compared']
  rejected?: { error: unknown }
  /** To be called when the call has returned or thrown. */
  afterwards?(): void
}

/** Looks at an assertion's subject before the test can change it. For a promise or a poll, that is when it has its value. */
export function capture(call: Call, { comparesOutput, writesAnswer }: RunPlan, realm: object): Captured {
  const assertion = assertionOf(call)
  const captured: Captured = { assertion }
  const { info } = call.site
  const lookAtPage = (found: unknown): void => {
    captured.page = comparesOutput ? pageIn(realm, found) : undefined
  }
  if (info.type === 'call' && isQueryName(info.name)) {
    captured.afterwards = () =>
      isThenable(call.result) ? call.result.then(lookAtPage, lookAtPage) : lookAtPage(call.result)
  }
  if (!assertion) return captured
  const look = (subject: unknown): unknown => {
    assertion.subject = subject
    const [compared, shown] = [false, true].map((isForShowing) => {
      const part = comparesOutput ? comparedPartOf(assertion, subject, isForShowing) : undefined
      return part && { value: toPlainValue(part.value) }
    })
    Object.assign(captured, { compared, shown, answer: writesAnswer ? answerOf(assertion) : undefined })
    if (!compared && (subject === null || isElement(subject))) lookAtPage(subject)
    return subject
  }
  const { subject } = assertion
  const polled = assertion.words.includes('poll') ? call.invocation?.args[0] : undefined
  if (polled && typeof subject === 'function') polled[0] = async () => look(await subject())
  else if (!isThenable(subject)) look(subject)
  else subject.then(look, (error) => Object.assign(captured, { rejected: { error } }))
  return captured
}

/** What two runs of a smaller test must agree on. */
export const essenceOf = ({ line, outcome, page }: Observation): Observation => ({
  line,
  outcome: page ? { value: page.texts } : outcome,
})

export function outcomeOf(
  arrival: Call | undefined,
  captured: Captured | undefined,
  allThrown: Thrown[],
  errors: unknown[],
): RunRecord['outcome'] {
  if (!arrival) return errors.length > 0 ? threw(errors[0]) : undefined
  if (captured?.shown) return captured.shown
  if (!captured?.assertion) {
    if (arrival.thrown) return threw(arrival.thrown.error)
    return isThenable(arrival.result) ? undefined : { value: toPlainValue(arrival.result) }
  }
  const { subject } = captured.assertion
  if (typeof subject !== 'function' && !isThenable(subject)) return { value: toPlainValue(subject) }
  // The subject of `rejects` or of `toThrow`.
  const thrown = captured.rejected ?? allThrown.findLast(({ call }) => isInside(call, arrival))
  return thrown && threw(thrown.error)
}

/** Runs are compared by the first line of a message, which changes least with the input. */
const threw = (error: unknown): RunRecord['outcome'] => ({
  threw: describeError(error),
  shown: tellingLine(error),
})
