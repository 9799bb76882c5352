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
import type { Answer, Session, StoredKnownCause, Trial } from '@boildown/api'
import type { BaselineRequest, BaselineRun } from '@boildown/protocol'
import { loadSetup, type ReplicaContext, startSessionFor } from './investigation.ts'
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
  { setting }: BaselineRequest,
  runTest: RunTest,
): Promise<Answerer> {
  const { stage, launch } = context
  const { trace, errors, blocked } = await stage.trace(runTest, setting.subjects)
  if (errors.length + blocked.length > 0) return async () => ({ unusable: 'fails there too' })

  const seen = new Set(setting.script.seen)
  const slice = upstreamOf(trace.steps.filter(({ traced }) => seen.has(traced?.call.path.id ?? '')))
  const byAddress = new Map([...slice].reverse().map((flow) => [addressOf(flow), flow]))
  const inputs = setting.inputs.flatMap(({ address, keysOnly }): FoundInput[] => {
    const flow = byAddress.get(address)
    return flow ? [{ flow, keysOnly }] : []
  })
  const elsewhere: BaselineRun = { unusable: 'has another input there' }
  if (inputs.length < setting.inputs.length) return async () => elsewhere

  const substitution = new Substitution({ inputs, slice, reach: everyEffect }, trace)
  const setup = await loadSetup(context)
  const trialFor = follow((precedents) =>
    startSessionFor(context, setup, describeInputs(inputs, launch.root), setting.hint, { precedents }),
  )
  return async (question) => {
    const trial = trialFor(question)
    if (trial?.key !== question.key) return elsewhere
    const { line, view, outcome, assertion } = await stage.play(
      runTest,
      setting.script,
      substitution,
      trial.values(),
    )
    const isShown = trial.purpose === 'confirm' || trial.purpose === 'recheck'
    return {
      observation: { line, view, outcome, answer: isShown && assertion ? answerOf(assertion) : undefined },
    }
  }
}

/** Keeps a session in step with the new replica's. */
function follow(
  start: (precedents: StoredKnownCause[]) => Session,
): (question: BaselineRequest) => Trial | undefined {
  let session = start([])
  let step: ReturnType<Session['search']['next']> | undefined
  let given: Answer[] = []
  let hashes = ''
  return ({ answers, precedents }) => {
    if (answers === undefined) return session.original
    const wanted = precedents.map(({ hash }) => hash).join()
    // The new replica goes back to its last check after a restart, and to the start when a memo has misled it.
    if (wanted !== hashes || given.some((answer, index) => answer !== answers[index])) {
      ;[session, step, given, hashes] = [start(precedents), undefined, [], wanted]
    }
    step ??= session.search.next()
    for (const answer of answers.slice(given.length)) step = session.search.next(answer)
    given = answers
    return step.done ? undefined : step.value
  }
}
