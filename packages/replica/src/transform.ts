import { relative } from 'node:path'
import { instrument } from '@boildown/analysis'
import { digest } from '@boildown/formats'
import { installedGuard } from '@boildown/guard'
import { type Launch, type LoadedFile, loadedListIn, openSync, writeSync } from '@boildown/protocol'

/** Gives the instrumented source of test code. Without a `testFile`, nothing is instrumented yet. */
export type Transform = (source: string, file: string, testFile: string | undefined) => string | undefined

/** What an adapter passes every module through. It also lists the project's modules, which a stored result rests on. */
export function transformFor({ root, folder }: Launch): Transform {
  const open = (): number => openSync(loadedListIn(folder), 'a')
  const list = installedGuard()?.exempt(open) ?? open()
  return (source, file, testFile) => {
    if (!file.includes('node_modules')) {
      writeSync(list, `${JSON.stringify([relative(root, file), digest(source)] satisfies LoadedFile)}\n`)
    }
    return testFile === undefined ? undefined : instrument(source, { file, root, testFile }).code
  }
}
