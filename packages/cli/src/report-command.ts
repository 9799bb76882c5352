/** `boildown report`: the results of one or more runs or machines, as one summary and page, or as JSON. */
import { statSync } from 'node:fs'
import { resolve } from 'node:path'
import { parseArgs } from 'node:util'
import { resolveOptions } from '@boildown/driver'
import { publish, publishData, visibleLine, wantsColor } from '@boildown/report'
import { mergeFolders } from '@boildown/supervisor'
import { CliError } from './cli-error.ts'
import { asJson } from './present.ts'
import { misuse } from './request.ts'

/** A file that is called `report` can still be reduced. */
export function asksForReport([first, ...rest]: string[]): boolean {
  return first === 'report' && !rest.some((each) => /^(--|--interesting(=.*)?|--help|-h)$/.test(each))
}

export function reportCommand(args: string[]): number {
  const { values, positionals } = parse(args.slice(1))
  const { outputDir } = resolveOptions()
  const folders = positionals.length > 0 ? positionals : [outputDir]
  const missing = folders.filter((folder) => !statSync(folder, { throwIfNoEntry: false })?.isDirectory())
  if (missing.length === folders.length) throw new CliError('file', `${missing[0]} is not a folder.`)

  const { warnings, ...overview } = mergeFolders(folders.filter((folder) => !missing.includes(folder)))
  // A shard with no red test makes no folder.
  warn(missing.map((folder) => visibleLine(`boildown: ${folder} is not a folder. It is left out.`)))
  warn(warnings)
  const out = resolve(values.out ?? outputDir)
  if (values.json) {
    const { data, warnings } = publishData(overview, out)
    warn(warnings)
    process.stdout.write(asJson(data))
  } else process.stdout.write(`${publish(overview, out, { color: wantsColor(), standsAlone: true })}\n`)
  return 0
}

function warn(warnings: string[]): void {
  for (const warning of warnings) process.stderr.write(`${warning}\n`)
}

function parse(args: string[]): { values: { out?: string; json?: boolean }; positionals: string[] } {
  const options = { out: { type: 'string', short: 'o' }, json: { type: 'boolean' } } as const
  try {
    return parseArgs({ args, allowPositionals: true, options })
  } catch {
    throw misuse('report takes folders, --json, and --out with the folder for the page.')
  }
}
