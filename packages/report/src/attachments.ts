/** What a runner's UI or an editor can show beside one red test. */
import type { TestResult } from './cause.ts'
import { oneLine } from './content.ts'
import { inputFilesOf } from './files.ts'
import { formatPage, withoutOriginals } from './page/page.ts'

export interface Attachment {
  title: string
  content: string
  contentType: 'text/plain' | 'text/html'
}

/** In characters. A runner holds every attachment in memory, and writes them all into its own reports. */
const LARGEST = 200_000

/** Its minimal inputs, and a page of its own, since the run's page is only written at the end. */
export function attachmentsOf(result: TestResult): Attachment[] {
  const inputs = inputFilesOf(result).map(
    ({ name, content }): Attachment => ({
      title: `Minimal input: ${oneLine(name)}`,
      content,
      contentType: 'text/plain',
    }),
  )
  const isLarge = result.originals.flat().join('').length > LARGEST / 2
  const content = formatPage(
    { causes: [[isLarge ? withoutOriginals(result) : result]], unreduced: [] },
    new Date(),
  )
  const page: Attachment = { title: 'The report as a page', content, contentType: 'text/html' }
  return [...inputs, page].filter(({ content }) => content.length <= LARGEST)
}
