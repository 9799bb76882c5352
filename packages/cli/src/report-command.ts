/** `boildown report DIR...`: the results of several runs or machines as one summary and page. */
import { statSync } from 'node:fs'
import { resolve } from 'node:path'
import { parseArgs } from 'node:util'
import { resolveOptions } from '@boildown/driver'
import { publish, removePage, visibleLine, wantsColor } from '@boildown/report'
import { mergeFolders } from '@boildown/supervisor'
import { CliError } from './cli-error.ts'
import { misuse } from './request.ts'

/** A file that is called `report` can still be reduced. */
export function asksForReport([first, ...rest]: string[]): boolean {
  return first === 'report' && !rest.some((each) => /^(--|--interesting(=.*)?|--help|-h)$/.test(each))
}

export function reportCommand(args: string[]): number {
  const { values, positionals: folders } = parse(args.slice(1))
  if (folders.length === 0) throw misuse('name the folders to merge: boildown report DIR...')
  const missing = folders.filter((folder) => !statSync(folder, { throwIfNoEntry: false })?.isDirectory())
  if (missing.length === folders.length) throw new CliError('file', `${missing[0]} is not a folder.`)

  const { causes, warnings } = mergeFolders(folders.filter((folder) => !missing.includes(folder)))
  // A shard with no red test makes no folder.
  const absent = missing.map((folder) => visibleLine(`boildown: ${folder} is not a folder. It is left out.`))
  for (const warning of [...absent, ...warnings]) process.stderr.write(`${warning}\n`)
  const outputDir = resolve(values.out ?? resolveOptions().outputDir)
  if (causes.length === 0) removePage(outputDir)
  const summary =
    causes.length === 0
      ? 'boildown: these folders hold no failures'
      : publish({ causes, unexplained: 0 }, outputDir, wantsColor())
  process.stdout.write(`${summary}\n`)
  return 0
}

function parse(args: string[]): { values: { out?: string }; positionals: string[] } {
  try {
    return parseArgs({ args, allowPositionals: true, options: { out: { type: 'string', short: 'o' } } })
  } catch {
    throw misuse('report takes folders, and --out with the folder for the page.')
  }
}
