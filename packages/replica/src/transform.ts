import { relative, resolve } from 'node:path'
import { instrument } from '@boildown/analysis'
import { digest } from '@boildown/formats'
import { installedGuard } from '@boildown/guard'
import {
  type Launch,
  type LoadedFile,
  loadedListIn,
  openSync,
  type Task,
  writeSync,
} from '@boildown/protocol'

/** Gives the instrumented source of test code. Without a `task`, nothing is instrumented yet. */
export type Transform = (source: string, file: string, task: Task | undefined) => string | undefined

/** What an adapter passes every module through. It also lists the project's modules, which a stored result rests on. */
export function transformFor({ root, folder }: Launch): Transform {
  const open = (): number => openSync(loadedListIn(folder), 'a')
  const list = installedGuard()?.exempt(open) ?? open()
  return (source, file, task) => {
    if (!file.includes('node_modules')) {
      writeSync(list, `${JSON.stringify([relative(root, file), digest(source)] satisfies LoadedFile)}\n`)
    }
    if (!task) return undefined
    const { testFile, added } = task
    const extended = added && resolve(file) === resolve(testFile) ? `${source}\n;${added.source}` : undefined
    return instrument(extended ?? source, { file, root, testFile }).code ?? extended
  }
}
