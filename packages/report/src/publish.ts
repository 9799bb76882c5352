/** Puts the causes of a run where people look: in the terminal, on a page, and in the job summary on GitHub. */

import { appendFileSync, existsSync, readFileSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { maskSecrets } from '@boildown/formats'
import type { Cause, Overview } from './cause.ts'
import { type CauseFiles, saveFilesOf } from './files.ts'
import { toData } from './json.ts'
import { formatPage, PAGE_START, withoutOriginals } from './page/page.ts'
import { saverFor, shownPath, writeOutput } from './save.ts'
import { formatSummary, type SummaryOptions } from './summary.ts'
import { visibleLine } from './visible.ts'

const PAGE = 'report.html'
const LARGEST_PAGE = 25_000_000

interface Published {
  overview: Overview
  filesOf(cause: Cause): CauseFiles
  page: string | undefined
  warnings: string[]
}

/** Returns the text for the terminal. A file that cannot be written costs a warning in it. */
export function publish(
  given: Overview,
  outputDir: string,
  options: Omit<SummaryOptions, 'filesOf' | 'page'>,
): string {
  const { overview, filesOf, page, warnings } = writeFiles(given, outputDir)
  return [formatSummary(overview, { ...options, filesOf, page }), ...warnings].join('\n')
}

/** The same for a tool. */
export function publishData(given: Overview, outputDir: string): { data: object; warnings: string[] } {
  const { overview, filesOf, page, warnings } = writeFiles(given, outputDir)
  return { data: toData(overview, filesOf, page), warnings }
}

function writeFiles(given: Overview, outputDir: string): Published {
  const overview = maskSecrets(given)
  const warnings: string[] = []
  function attempt<T>(what: string, work: () => T): T | undefined {
    try {
      return work()
    } catch (error) {
      warnings.push(visibleLine(`boildown: ${what} was not written: ${(error as Error).message}`))
      return undefined
    }
  }
  const filesOf = (cause: Cause): CauseFiles => saveFilesOf(cause, (name) => saverFor(outputDir, name))
  if (overview.causes.length + overview.unreduced.length === 0) {
    removePage(outputDir)
    return { overview, filesOf, page: undefined, warnings }
  }
  const page = attempt('the page', () => writePage(overview, outputDir))
  const jobSummary = process.env.GITHUB_STEP_SUMMARY
  if (jobSummary) {
    attempt('the job summary', () =>
      appendFileSync(
        jobSummary,
        asMarkdown(formatSummary(overview, { color: false, filesOf, page, standsAlone: true })),
      ),
    )
  }
  return { overview, filesOf, page, warnings }
}

export function removePage(outputDir: string): void {
  if (isOurs(join(outputDir, PAGE))) rmSync(join(outputDir, PAGE), { force: true })
}

function writePage(overview: Overview, outputDir: string): string {
  const file = join(outputDir, PAGE)
  if (existsSync(file) && !isOurs(file)) throw new Error(`${shownPath(file)} is a file of yours.`)
  const brief = overview.causes.map(([first, ...rest]): Cause => [withoutOriginals(first), ...rest])
  for (const causes of [overview.causes, brief]) {
    const page = formatPage({ ...overview, causes }, new Date())
    if (Buffer.byteLength(page) <= LARGEST_PAGE) return writeOutput(outputDir, PAGE, page)
  }
  removePage(outputDir)
  throw new Error(`it would be larger than ${LARGEST_PAGE / 1e6} MB.`)
}

const isOurs = (file: string): boolean =>
  existsSync(file) && readFileSync(file, 'utf8').startsWith(PAGE_START)

/** The summary as Markdown. All text from a test stands inside a fence that it cannot close. */
function asMarkdown(summary: string): string {
  const [title, ...lines] = summary.split('\n')
  const body = lines.join('\n').replace(/^\n/, '')
  const fence = '`'.repeat(Math.max(2, ...(body.match(/`+/g) ?? []).map(({ length }) => length)) + 1)
  return `\n### ${title}\n\n${fence}text\n${body}\n${fence}\n`
}
