/** The old replica's work on one test: it runs the candidates that it is asked about, and says what it saw. */
import type { Session, Trial } from '@boildown/api'
import { addressOf, describeInputs } from './input/describe.ts'
import type { FoundInput } from './input/find-inputs.ts'
import { Substitution } from './input/substitution.ts'
import { loadSetup, startSessionFor, type Workplace } from './investigation.ts'
import type { OldQuestion, OldReply } from './protocol.ts'
import type { RunTest } from './runner-port.ts'
import { everyEffect, upstreamOf } from './trace/flow.ts'

export async function serveAsBaseline(workplace: Workplace, test: string, runTest: RunTest): Promise<void> {
  const { channel } = workplace
  let question = await channel.request('serve', { test })
  if (question === undefined) return
  const answer = await prepare(workplace, question, runTest)
  while (question !== undefined) {
    question = await channel.request('serve', { test, reply: await answer(question) })
  }
}

type Answerer = (question: OldQuestion) => Promise<OldReply>

async function prepare(workplace: Workplace, { setting }: OldQuestion, runTest: RunTest): Promise<Answerer> {
  const { stage, job } = workplace
  const { trace, errors, blocked } = await stage.trace(runTest, setting.subjects)
  if (errors.length + blocked.length > 0) return async () => ({ unusable: 'fails there too' })

  const seen = new Set(setting.script.seen)
  const slice = upstreamOf(trace.steps.filter(({ traced }) => seen.has(traced?.call.path.id ?? '')))
  const byAddress = new Map([...slice].reverse().map((flow) => [addressOf(flow), flow]))
  const inputs = setting.inputs.flatMap(({ address, keysOnly }): FoundInput[] => {
    const flow = byAddress.get(address)
    return flow ? [{ flow, keysOnly }] : []
  })
  const elsewhere: OldReply = { unusable: 'has another input there' }
  if (inputs.length < setting.inputs.length) return async () => elsewhere

  const substitution = new Substitution({ inputs, slice, reach: everyEffect }, trace)
  const setup = await loadSetup(workplace)
  const trialFor = follow(() =>
    startSessionFor(workplace, setup, describeInputs(inputs, job.root), setting.hint),
  )
  return async (question) => {
    const trial = trialFor(question)
    if (trial?.key !== question.key) return elsewhere
    const { line, view, outcome } = await stage.play(runTest, setting.script, substitution, trial.values())
    return { observation: { line, view, outcome } }
  }
}

/** Keeps a session in step with the new replica's. */
function follow(start: () => Session): (question: OldQuestion) => Trial | undefined {
  let session = start()
  let step: ReturnType<Session['search']['next']> | undefined
  let given = 0
  return ({ answers }) => {
    if (answers === undefined) return session.original
    // A new replica that was restarted goes back to its last check.
    if (answers.length < given) [session, step, given] = [start(), undefined, 0]
    step ??= session.search.next()
    for (const answer of answers.slice(given)) step = session.search.next(answer)
    given = answers.length
    return step.done ? undefined : step.value
  }
}
