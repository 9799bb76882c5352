/** A baseline replica's work on one test: it runs the candidates that it is asked about, and says what it saw. */

import type { FoundInput } from '@boildown/analysis'
import {
  addressOf,
  answerOf,
  describeInputs,
  everyEffect,
  Substitution,
  upstreamOf,
} from '@boildown/analysis'
import type { Answer, Session, Trial } from '@boildown/driver'
import { type SerialSession, startSession } from '@boildown/driver'
import type { BaselineRequest, BaselineRun } from '@boildown/protocol'
import { loadSetup, type ReplicaContext, sessionOptionsFor } from './context.ts'
import type { RunTest } from './runner-port.ts'

export async function serveAsBaseline(
  context: ReplicaContext,
  test: string,
  runTest: RunTest,
): Promise<void> {
  const { channel } = context
  let question = await channel.request('serve', { test })
  if (question === undefined) return
  const answer = await prepare(context, question, runTest)
  while (question !== undefined) {
    question = await channel.request('serve', { test, reply: await answer(question) })
  }
}

type Answerer = (question: BaselineRequest) => Promise<BaselineRun>

async function prepare(
  context: ReplicaContext,
  { setup }: BaselineRequest,
  runTest: RunTest,
): Promise<Answerer> {
  const { executor, launch } = context
  const { trace, errors, blocked } = await executor.trace(runTest, setup.codeUnderTest)
  if (errors.length + blocked.length > 0) return async () => ({ unusable: 'fails there too' })

  const seen = new Set(setup.plan.seen)
  const slice = upstreamOf(trace.steps.filter(({ traced }) => seen.has(traced?.call.path.id ?? '')))
  const byAddress = new Map([...slice].reverse().map((flow) => [addressOf(flow), flow]))
  const inputs = setup.inputs.flatMap(({ address, keysOnly }): FoundInput[] => {
    const flow = byAddress.get(address)
    return flow ? [{ flow, keysOnly }] : []
  })
  const elsewhere: BaselineRun = { unusable: 'has another input there' }
  if (inputs.length < setup.inputs.length) return async () => elsewhere

  const substitution = new Substitution({ inputs, slice, reach: everyEffect }, trace)
  const options = { ...sessionOptionsFor(context, await loadSetup(context)), hint: () => setup.hint }
  const trialFor = follow(startSession(describeInputs(inputs, launch.root), options))
  return async (question) => {
    const trial = trialFor(question)
    if (trial?.key !== question.key) return elsewhere
    const { line, compared, outcome, assertion } = await executor.runCandidate(
      runTest,
      setup.plan,
      substitution,
      trial.values(),
    )
    const isShown = trial.purpose === 'confirm' || trial.purpose === 'recheck'
    return {
      observation: {
        line,
        compared,
        outcome,
        answer: isShown && assertion ? answerOf(assertion) : undefined,
      },
    }
  }
}

/** Keeps a session in step with the reducing replica's. */
function follow(first: SerialSession): (question: BaselineRequest) => Trial | undefined {
  let session = first
  let step: ReturnType<Session['search']['next']> | undefined
  let given: Answer[] = []
  let hashes = ''
  return ({ route }) => {
    if (route === undefined) return session.original
    const { answers, knownCauses } = route
    const wanted = knownCauses.map(({ hash }) => hash).join()
    // The other replica goes back to its last check after a restart, and to the start when a stored log misled it.
    if (wanted !== hashes || given.some((answer, index) => answer !== answers[index])) {
      ;[session, step, given, hashes] = [first.restart({ knownCauses }), undefined, [], wanted]
    }
    step ??= session.search.next()
    for (const answer of answers.slice(given.length)) step = session.search.next(answer)
    given = answers
    return step.done ? undefined : step.value
  }
}
