import { startSession } from '../src/session/value-session.ts'

/** Runs a session to its end. `fails` gives a verdict, or a boolean for fails or passes. */
export function drive(inputs, fails, { maxRuns = 20_000, ...options } = {}) {
  const session = startSession(inputs, { seed: 1, generalize: false, ...options })
  const trials = []
  let step = session.search.next()
  while (!step.done) {
    const trial = step.value
    if (trial.purpose !== 'confirm' && trials.length >= maxRuns) {
      step = session.search.next('stop')
      continue
    }
    trials.push(trial)
    const verdict = fails(...trial.values())
    step = session.search.next(typeof verdict === 'string' ? verdict : verdict ? 'fails' : 'passes')
  }
  const outcome = step.value
  const runs = trials.filter(({ purpose }) => purpose === 'reduce').length
  return {
    ...outcome,
    session,
    trials,
    runs,
    minimal: outcome.inputs[0].value(),
    shown: outcome.inputs[0].shown,
  }
}

export function boil(value, fails, { file, ...options } = {}) {
  return drive([{ name: 'input', value, file }], fails, options)
}

export const range = (length, make = (index) => index) => Array.from({ length }, (_, index) => make(index))
