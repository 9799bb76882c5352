/** A result's minimal inputs and its test to keep, as the content of files. */
import type { Cause, TestResult } from './cause.ts'
import type { Save } from './content.ts'
import { isBystander } from './sections.ts'

export interface InputFile {
  name: string
  content: string
  extension: string
}

/** The paths of what was saved for a cause. */
export interface CauseFiles {
  inputFiles: string[]
  testToKeep: { path: string; pasteInto: string } | undefined
}

/** A text is saved as it is, and a value as an ES module, or as JSON if the test read it from JSON. */
export function inputFilesOf({ report, json }: TestResult): InputFile[] {
  return report.inputs.flatMap((input, index) => {
    const { name, minimal, kind, extension } = input
    if (isBystander(input, report)) return []
    if (kind === 'text') return { name, content: minimal, extension }
    const data = json?.[index]
    return data
      ? { name, content: data, extension: 'json' }
      : { name, content: `export default ${minimal}\n`, extension: 'mjs' }
  })
}

export function saveFilesOf(cause: Cause, saverFor: (testName: string) => Save): CauseFiles {
  const [first] = cause
  const files = inputFilesOf(first)
  const inputFiles = files.flatMap(
    ({ name, content, extension }) =>
      saverFor(first.test.name)(content, extension, files.length > 1 ? `input ${name}` : 'input') ?? [],
  )
  const { regressionTest, test } = cause.find((each) => each.regressionTest !== undefined) ?? first
  const extension = test.file.split('.').at(-1) ?? 'js'
  const path = regressionTest && saverFor(test.name)(regressionTest, extension, 'keep')
  return { inputFiles, testToKeep: path ? { path, pasteInto: test.file } : undefined }
}
