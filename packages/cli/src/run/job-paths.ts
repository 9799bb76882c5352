// Between the user's paths and their counterparts in a job's folder, where a drive is a folder too.
import nativePath, { type PlatformPath } from 'node:path'
import { escapeRegExp } from '@boildown/formats'

export function pathInside(root: string, path: string, { join }: PlatformPath = nativePath): string {
  return join(root, path.replace(/^(\w):/, '$1'))
}

/** Programs print a path with either slash, with doubled backslashes, or as a URL. */
export function withoutRoot(output: string, root: string, { sep }: PlatformPath = nativePath): string {
  const spelled = (name: string): string => `(?:${escapeRegExp(name)}|${escapeRegExp(encodeURI(name))})`
  if (sep === '/') return output.replace(new RegExp(spelled(root), 'g'), '')
  const prefix = root.split(sep).map(spelled).join('[\\\\/]+')
  return output.replace(new RegExp(`${prefix}([\\\\/]+)(\\w\\b(?![-.]))?`, 'gi'), (_, slash, drive) =>
    drive ? `${drive}:` : slash + slash,
  )
}
