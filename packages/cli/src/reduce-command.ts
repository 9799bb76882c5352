import { dirname } from 'node:path'
import { noteEnvFiles } from '@boildown/formats'
import { inRuns, openDebugLog, startProgress, visibleLine } from '@boildown/report'
import { CliError, exitStatuses } from './cli-error.ts'
import { type Content, isFiles } from './files/input.ts'
import { readInput } from './files/read-input.ts'
import { defaultResultPath, openResult } from './files/result.ts'
import { inWords } from './judge/judge.ts'
import { present } from './present.ts'
import { reduceFile } from './reduce-file.ts'
import type { Request } from './request.ts'
import { Runner } from './run/runner.ts'
import { listenForInterrupt } from './signals.ts'

/** `boildown INPUT`: reduces it, prints the result and returns the exit status. */
export async function reduceCommand(request: Request): Promise<number> {
  const input = readInput(request)
  noteEnvFiles(isFiles(input.content) ? input.path : dirname(input.path))
  openDebugLog(request.options.outputDir, 'cli', true)
  const out = request.out || defaultResultPath(request.files[0] ?? '', input)
  const save = openResult(out, input)
  const interrupt = listenForInterrupt()
  const runner = new Runner(request, input)
  const progress = startProgress({ bar: true })
  process.on('exit', () => {
    progress.stop()
    runner.close()
  })

  let isSaved = false
  function keep(best: Content): void {
    save(best)
    isSaved = true
  }
  // The report follows only after a last check, which the user may not wait for.
  interrupt.addEventListener('abort', () => {
    progress.stop()
    if (isSaved)
      process.stderr.write(`boildown: stopping. The best result so far is in ${visibleLine(out)}.\n`)
  })

  const whole = { name: request.file, unit: input.unit, sizeBefore: input.sizeOf(input.content) }
  const conclusion = await reduceFile({
    request,
    input,
    runner,
    interrupt,
    keep,
    onProgress: (state) => progress.update({ ...whole, ...state }),
  }).finally(progress.stop)

  if (conclusion.kind === 'declined') {
    const { failure } = conclusion.last ?? {}
    const fact =
      conclusion.code === 'too rare' && conclusion.tally
        ? `${request.file} failed ${inRuns(conclusion.tally)}.`
        : `${out} had failed, but not in the same way in the last check${failure ? ` (${inWords(failure)})` : ''}.`
    if (interrupt.aborted) throw new CliError('interrupted', `interrupted. ${fact}`)
    const advice = 'Make the command depend on the file alone, or raise --timeout.'
    throw new CliError('flaky', `the failure does not repeat: ${fact} ${advice}`)
  }
  process.stdout.write(present(request, input, out, conclusion))
  return conclusion.report.stoppedBy === 'signal' ? exitStatuses.interrupted : 0
}
