/**
 * On Windows one file is `C:\a\b.js` to Node, `C:/a/b.js` to Vite and git, `c:\a\b.js` to an editor and
 * `file:///C:/a/b.js` in a stack. `system` is there so that tests on any machine can pass `path.win32`.
 */
import path, { type PlatformPath } from 'node:path'
import { fileURLToPath } from 'node:url'

/** An absolute path or a file URL as Node spells it. Any other name, such as `node:fs`, stays as it is. */
export function nativePath(name: string, system: PlatformPath = path): string {
  const file = name.startsWith('file://') ? fromUrl(name, system) : name
  if (system.sep === '/' || !system.isAbsolute(file)) return file
  return system.normalize(file).replace(/^[a-z]:/, (drive) => drive.toUpperCase())
}

function fromUrl(url: string, system: PlatformPath): string {
  try {
    return fileURLToPath(url, { windows: system.sep === '\\' })
  } catch {
    // A stack or a source map may name a file of another system.
    return url
  }
}

/** As Vite, git, globs and imports take it. */
export function withSlashes(file: string, system: PlatformPath = path): string {
  return file.replaceAll(system.sep, '/')
}

/** From `folder`, and the same on every system, for what is shown or stored. */
export function relativePath(folder: string, file: string, system: PlatformPath = path): string {
  return withSlashes(system.isAbsolute(file) ? system.relative(folder, file) : file, system)
}

/** Whether an absolute path is `folder` or lies under it. */
export function isInside(folder: string, file: string, system: PlatformPath = path): boolean {
  const way = system.relative(folder, file)
  // There is no way to another drive, so that one is absolute.
  return way.split(system.sep)[0] !== '..' && !system.isAbsolute(way)
}

/** On Windows, `notes.txt:draft` is no file of its own, but a further stream of `notes.txt`. */
export function withoutStream(file: string, system: PlatformPath = path): string {
  const stream = system.sep === '/' ? undefined : /:.*/.exec(system.basename(file))?.[0]
  return stream === undefined ? file : file.slice(0, file.lastIndexOf(stream))
}
