import type { Verdict } from '@boildown/driver'
import { sameShape } from '@boildown/failure'
import { CliError } from '../cli-error.ts'
import type { Request } from '../request.ts'
import type { CommandResult } from '../run/runner.ts'
import { symptomOf } from './symptom.ts'

export interface Failure extends Pick<CommandResult, 'status' | 'signal' | 'timedOut'> {
  message?: string | undefined
  at?: string | undefined
}

export interface Judge {
  verdictOn(run: CommandResult): Verdict
  /** What a run that fails has to show for it. */
  describe(run: CommandResult): Failure
}

const choose = ({ isScript, match }: Request, original: CommandResult): Judge =>
  isScript ? byScript : match.length > 0 ? byPatterns(match) : byLikeness(original)

/** Of a run on the input itself. */
export const isPassing = (request: Request, run: CommandResult): boolean =>
  choose(request, run).verdictOn(run) === 'passes'

/** Learns the failure from the run on the input itself, and refuses if there is none. */
export function judgeFor(request: Request, original: CommandResult): Judge {
  const { file, unresolved } = request
  const judge = choose(request, original)
  const vetoOf = (run: CommandResult): RegExp | undefined =>
    unresolved.find((pattern) => pattern.test(outputOf(run)))

  const veto = vetoOf(original)
  if (veto)
    throw new CliError('no-failure', `the output for ${file} itself matches --unresolved ${veto.source}.`)
  if (judge.verdictOn(original) !== 'fails') throw new CliError('no-failure', whyNot(request, original))
  return {
    describe: judge.describe,
    verdictOn: (run) =>
      vetoOf(run) || (run.timedOut && !original.timedOut) ? 'unresolved' : judge.verdictOn(run),
  }
}

/** `exit status 1: TypeError: x is not a function`. */
export function inWords({ status, signal, timedOut, message }: Failure): string {
  const ending = timedOut ? 'time-out' : signal ? `signal ${signal}` : `exit status ${status}`
  return message === undefined ? ending : `${ending}: ${message}`
}

const outputOf = ({ stdout, stderr }: CommandResult): string =>
  stdout === '' || stdout.endsWith('\n') || stderr === '' ? stdout + stderr : `${stdout}\n${stderr}`

const endingOf = ({ status, signal, timedOut }: CommandResult): Failure => ({ status, signal, timedOut })

function withSymptom(run: CommandResult): Failure {
  const symptom = run.timedOut ? undefined : symptomOf(run)
  return { ...endingOf(run), message: symptom?.message, at: symptom?.at }
}

const byScript: Judge = {
  verdictOn: ({ status }) => (status === 0 ? 'fails' : 'passes'),
  describe: (run) => ({ ...endingOf(run), message: 'the script finds it interesting' }),
}

function byPatterns(patterns: RegExp[]): Judge {
  return {
    verdictOn(run) {
      if (patterns.every((pattern) => pattern.test(outputOf(run)))) return 'fails'
      return run.status === 0 ? 'passes' : 'unresolved'
    },
    describe(run) {
      const output = outputOf(run)
      const { index = 0 } = patterns[0]?.exec(output) ?? {}
      const [line] = output.slice(output.slice(0, index).lastIndexOf('\n') + 1).split(/\r?\n/, 1)
      return { ...endingOf(run), message: line?.trim() || undefined }
    },
  }
}

function byLikeness(original: CommandResult): Judge {
  const wanted = symptomOf(original)
  function saysTheSame(run: CommandResult): boolean {
    const found = symptomOf(run)
    if (!found || !wanted) return found === wanted
    if (found.kind !== wanted.kind || found.at !== wanted.at) return false
    return sameShape(
      { text: found.message, input: run.input },
      { text: wanted.message, input: original.input },
    )
  }
  return {
    verdictOn(run) {
      if (run.status === 0) return 'passes'
      const endsAlike = run.status === original.status && run.signal === original.signal
      return endsAlike && (run.timedOut || saysTheSame(run)) ? 'fails' : 'unresolved'
    },
    describe: withSymptom,
  }
}

function whyNot({ file, isScript, match }: Request, original: CommandResult): string {
  const outcome = inWords(withSymptom(original))
  if (isScript) {
    return `the script does not find ${file} interesting (${outcome}). It must exit with 0 in a folder that holds only that file.`
  }
  const unmatched = match.find((pattern) => !pattern.test(outputOf(original)))
  return unmatched
    ? `the output for ${file} does not match --match ${unmatched.source} (${outcome}).`
    : `the command does not fail on ${file}: it exits with 0. If its output is what is wrong, describe that with --match.`
}
