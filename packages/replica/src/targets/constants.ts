import { readFileSync } from 'node:fs'
import { resolve } from 'node:path'
import { type Constants, comparedConstants } from '@boildown/analysis'
import { conventions } from '@boildown/conventions'
import { attempt, type Launch, readLoaded } from '@boildown/protocol'

/** A longer file is a bundle or data. */
const LONGEST_SOURCE = 300_000

/** Those of the project's modules that the test has loaded, for its pattern to be tried on. */
export function constantsOfProject({ root, folder, options }: Launch): Constants {
  const files = options.generalize ? readLoaded(folder).map(([file]) => file) : []
  return comparedConstants(
    files
      .filter((file) => conventions.scriptFile.test(file))
      .map((file) => attempt(() => readFileSync(resolve(root, file), 'utf8')) ?? '')
      .filter(({ length }) => length <= LONGEST_SOURCE),
  )
}
