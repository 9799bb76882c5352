/** A baseline replica's work on one test: it runs the candidates that it is asked about, and says what it saw. */

import { deserialize } from 'node:v8'
import type { FoundInput, RunRecord } from '@boildown/analysis'
import { addressOf, describeInputs, everyEffect, Substitution, upstreamOf } from '@boildown/analysis'
import type { Answer, Session, Trial } from '@boildown/driver'
import { type SerialSession, startSession } from '@boildown/driver'
import { describeError } from '@boildown/failure'
import { copyInto, maskSecrets } from '@boildown/formats'
import type { BaselineRequest, BaselineRun, BaselineSetup } from '@boildown/protocol'
import { loadSetup, type ReplicaContext, sessionOptionsFor } from './context.ts'
import type { RunTest } from './runner-port.ts'

export async function serveAsBaseline(
  context: ReplicaContext,
  test: string,
  runTest: RunTest,
): Promise<void> {
  const { channel } = context
  let answer: Answerer | undefined
  let question = await channel.request('serve', { test })
  while (question !== undefined) {
    context.executor.edit(question.edits)
    context.executor.waitMs = question.waitMs
    if (question.setup) answer = await prepare(context, question.setup, runTest)
    question = await channel.request('serve', { test, reply: await answer?.(question) })
  }
}

type Answerer = (question: BaselineRequest) => Promise<BaselineRun>

const OTHER_INPUT = 'the test builds another input, and its own cannot be sent there'

async function prepare(context: ReplicaContext, setup: BaselineSetup, runTest: RunTest): Promise<Answerer> {
  const { executor, launch, port } = context
  const plan = { ...setup.plan, hasServerError: false }
  // Its errors decide nothing: a test that measures time fails when it is traced.
  const { trace, errors, blocked } = await executor.trace(runTest, setup.codeUnderTest)
  if (blocked.length > 0)
    return async () => ({ unusable: `the test has a side effect that boildown blocks (${blocked[0]})` })

  if (setup.inputs.length === 0)
    return async () => observed(await executor.runCandidate(runTest, { ...plan, writesAnswer: true }))

  const seen = new Set(setup.plan.seen)
  const slice = upstreamOf(trace.steps.filter(({ traced }) => seen.has(traced?.call.path.id ?? '')))
  const byAddress = new Map([...slice].reverse().map((flow) => [addressOf(flow), flow]))
  const inputs = setup.inputs.flatMap(({ address, keysOnly }): FoundInput[] => {
    const flow = byAddress.get(address)
    return flow ? [{ flow, keysOnly }] : []
  })
  if (inputs.length < setup.inputs.length) {
    const unusable =
      errors.length > 0
        ? `the test fails too (${describeError(errors[0])})`
        : 'the test gets its input in another way'
    return async () => ({ unusable })
  }

  const substitution = new Substitution({ inputs, slice, reach: everyEffect }, trace)
  const options = {
    ...sessionOptionsFor(context, await loadSetup(context)),
    hint: () => setup.hint,
    constants: setup.constants ?? [],
  }
  const described = describeInputs(inputs, launch.root)
  let session = startSession(described, options)
  if (session.original.key !== setup.key && setup.values) {
    const sent: unknown[] = deserialize(setup.values)
    const values = port.realm === globalThis ? sent : copyInto(port.realm, sent)
    session = startSession(
      described.map((input, index) => ({ ...input, value: values[index] })),
      options,
    )
  }
  const trialFor = follow(session)
  return async (question) => {
    const trial = trialFor(question)
    if (trial?.key !== question.key) return { unusable: OTHER_INPUT }
    const writesAnswer = trial.purpose === 'confirm' || trial.purpose === 'recheck'
    return observed(
      await executor.runCandidate(runTest, { ...plan, writesAnswer }, substitution, trial.values()),
    )
  }
}

function observed({ line, compared, outcome, answer, error, page, waitedMs }: RunRecord): BaselineRun {
  const described = error === undefined ? undefined : maskSecrets(describeError(error))
  return { observation: { line, compared, outcome, answer, error: described, page, waitedMs } }
}

/** Keeps a session in step with the reducing replica's. */
function follow(first: SerialSession): (question: BaselineRequest) => Trial | undefined {
  let session = first
  let step: ReturnType<Session['search']['next']> | undefined
  let given: Answer[] = []
  let hashes = ''
  return ({ route }) => {
    if (route === undefined) return session.original
    const { answers, knownCauses, sampling = 'full' } = route
    const wanted = knownCauses.map(({ hash, isSettled }) => [hash, isSettled]).join()
    // The other replica goes back to its last check after a restart, and to the start when a stored log misled it.
    if (wanted !== hashes || given.some((answer, index) => answer !== answers[index])) {
      ;[session, step, given, hashes] = [first.restart({ knownCauses }), undefined, [], wanted]
    }
    session.setSampling?.(sampling)
    step ??= session.search.next()
    for (const answer of answers.slice(given.length)) step = session.search.next(answer)
    given = answers
    return step.done ? undefined : step.value
  }
}
