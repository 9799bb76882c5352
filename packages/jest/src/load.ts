import { pathToFileURL } from 'node:url'

export function loadModule(path: string): Promise<unknown> {
  return import(pathToFileURL(path).href)
}
