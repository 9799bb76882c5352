import { createRequire } from 'node:module'
import { visibleLine } from '@boildown/report'
import { CliError, exitStatuses } from './cli-error.ts'
import { help } from './help.ts'
import { asJson } from './present.ts'
import { reduceCommand } from './reduce-command.ts'
import { asksForReport, reportCommand } from './report-command.ts'
import { readRequest } from './request.ts'

async function main(args: string[]): Promise<number> {
  if (asksForReport(args)) return reportCommand(args)
  const request = readRequest(args)
  if (typeof request === 'object') return reduceCommand(request)
  process.stdout.write(request === 'help' ? help : `${version()}\n`)
  return 0
}

/** This file runs as a bundle in dist/. */
const version = (): string => createRequire(import.meta.filename)('../package.json').version

function refuse(args: string[], error: unknown): number {
  if (!(error instanceof CliError)) throw error
  const { reason, message } = error
  process.stderr.write(`boildown: ${visibleLine(message)}\n`)
  const wantsJson = args.find((argument) => argument === '--json' || argument === '--') === '--json'
  if (wantsJson) process.stdout.write(asJson({ error: reason, message }))
  return exitStatuses[reason]
}

// A reader that has seen enough, such as `head`, is no fault.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error
})

const args = process.argv.slice(2)
main(args)
  .catch((error) => refuse(args, error))
  .then((status) => {
    process.exitCode = status
  })
