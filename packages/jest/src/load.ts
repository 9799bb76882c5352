import { pathToFileURL } from 'node:url'
import { usageError } from '@boildown/core'

/** Jest's transformers are for its sandbox, and a reporter's modules are loaded by Node itself. */
export function loadModule(path: string): Promise<unknown> {
  return import(pathToFileURL(path).href).catch((error) => {
    if (error.code !== 'ERR_UNKNOWN_FILE_EXTENSION') throw error
    throw usageError(
      `this Node cannot load the setup module ${path}. Write it in JavaScript, or use Node 22.18 or later.`,
    )
  })
}
