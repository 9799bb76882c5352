// One rule for each function of Node's native `fs` layer that changes something, by its name there.
// A rule throws, or makes the call synchronously and notes what it made.

import {
  attempt,
  closeSync,
  constants,
  entryAt,
  followLinks,
  missingParents,
  mkdirSync,
  openSync,
  type Path,
  suffixesIn,
  targetAt,
  textOf,
} from '@boildown/protocol'
import type { Proceed } from './interceptor.ts'
import type { Scratch } from './scratch.ts'

export type Rule = (scratch: Scratch, proceed: Proceed, ...args: never[]) => unknown

const { COPYFILE_EXCL, O_CREAT, O_EXCL, O_RDWR, O_TRUNC, O_WRONLY } = constants
const CHANGES_CONTENT = O_WRONLY | O_RDWR | O_TRUNC
const SINK = /^(\/dev\/(null|zero|full|u?random|stdout|stderr|fd\/[12])|\\\\\.\\nul\\?)$/i

export function opensForReading(flags: number): boolean {
  return (flags & (CHANGES_CONTENT | O_CREAT)) === 0
}

export const fileRules: Record<string, Rule> = {
  open,
  writeFileUtf8: (_, proceed, file: Path | number, data: string, flags: number, mode: number) =>
    withDescriptor(file, flags, mode, (fd) => proceed(fd, data, flags, mode)),
  readFileUtf8: (_, proceed, file: Path | number, flags: number) =>
    withDescriptor(file, flags, undefined, (fd) => proceed(fd, flags)),
  copyFile,
  mkdir,
  mkdtemp,
  symlink,
  link,
  rename,
  unlink: remove,
  rmdir: remove,
  rmSync: removeTree,
  chmod: changeTarget('changing the mode of'),
  chown: changeTarget('changing the owner of'),
  utimes: changeTarget('touching'),
  lchown: changeEntry('changing the owner of'),
  lutimes: changeEntry('touching'),
  fchmod: changeDescriptor('changing the mode of'),
  fchown: changeDescriptor('changing the owner of'),
  futimes: changeDescriptor('touching'),
  ftruncate: changeDescriptor('truncating'),
  cpSyncCheckPaths: prepareCopy,
  cpSyncOverrideFile: (scratch, proceed, from: Path, to: Path, ...rest: unknown[]) =>
    copyOnto(scratch, [to], () => proceed(from, to, ...rest)),
  cpSyncCopyDir: copyTree,
}

function open(scratch: Scratch, proceed: Proceed, path: Path, flags: number, mode: number): unknown {
  const target = targetAt(path)
  const changesNothing =
    (flags & O_CREAT && flags & O_EXCL && entryAt(path)) ||
    (target ? target.isDirectory() || !(flags & CHANGES_CONTENT) : !(flags & O_CREAT))
  const end = followLinks(path)
  if (changesNothing || SINK.test(textOf(path)) || SINK.test(textOf(end))) return proceed(path, flags, mode)
  scratch.requireTarget('writing', path)
  // Creating exclusively proves that the file is ours, and not one that another process made just now.
  const fd = (target ? proceed(path, flags, mode) : proceed(end, flags | O_EXCL, mode)) as number
  scratch.claimOpenFile(end, fd)
  return fd
}

/** Sends a call that would open and close a file by itself through the rule for `open`. */
function withDescriptor(
  file: Path | number,
  flags: number,
  mode: number | undefined,
  use: (fd: number) => unknown,
): unknown {
  if (typeof file === 'number') return use(file)
  const fd = openSync(file as string, flags, mode)
  try {
    return use(fd)
  } finally {
    closeSync(fd)
  }
}

function copyFile(scratch: Scratch, proceed: Proceed, from: Path, to: Path, mode?: number): void {
  const mayOverwrite = !(Number(mode) & COPYFILE_EXCL)
  const end = mayOverwrite ? followLinks(to) : to
  if (mayOverwrite) scratch.requireTarget('writing', to)
  proceed(from, end, targetAt(to) ? mode : Number(mode) | COPYFILE_EXCL)
  scratch.claim(end)
}

function mkdir(scratch: Scratch, proceed: Proceed, path: Path, mode: number, recursive: boolean): unknown {
  const make = (folder: Path): unknown => {
    const made = proceed(folder, mode, recursive)
    if (made !== undefined || !recursive) scratch.claim(folder)
    return made
  }
  // One level at a time, because a recursive call names only the first folder that it made.
  const parents = recursive ? missingParents(path).map((parent) => attempt(() => make(parent))) : []
  return [...parents, make(path)].find((made) => made !== undefined)
}

function mkdtemp(scratch: Scratch, proceed: Proceed, prefix: Path, encoding?: BufferEncoding): unknown {
  const made = proceed(prefix, encoding) as Path
  const folder = typeof made === 'string' ? Buffer.from(made, encoding) : made
  scratch.claim(folder)
  // Nobody else knows its name, so what a native add-on puts there is ours too.
  scratch.reserve('making', folder)
  return made
}

function symlink(scratch: Scratch, proceed: Proceed, target: Path, path: Path, flags: number): void {
  proceed(target, path, flags)
  scratch.claim(path)
}

function link(scratch: Scratch, proceed: Proceed, existing: Path, path: Path): void {
  // Systems differ on whether this follows a symbolic link.
  scratch.requireEntry('linking to', existing)
  scratch.requireTarget('linking to', existing)
  proceed(existing, path)
  scratch.claim(path)
}

function rename(scratch: Scratch, proceed: Proceed, from: Path, to: Path): void {
  const moved = scratch.requireTree('renaming', from)
  if (entryAt(from)) scratch.requireEntry('replacing', to)
  scratch.whileRemoving([to], () => proceed(from, to))
  for (const suffix of moved) scratch.claim(textOf(to) + suffix)
}

function remove(scratch: Scratch, proceed: Proceed, path: Path): void {
  scratch.requireEntry('deleting', path)
  scratch.whileRemoving([path], () => proceed(path))
}

function removeTree(scratch: Scratch, proceed: Proceed, path: Path, ...rest: unknown[]): void {
  const tree = scratch.requireTree('deleting', path).map((suffix) => textOf(path) + suffix)
  scratch.whileRemoving(tree, () => proceed(path, ...rest))
}

function changeTarget(verb: string): Rule {
  return (scratch, proceed, path: Path, ...rest: unknown[]) => {
    scratch.requireTarget(verb, path)
    proceed(path, ...rest)
    scratch.claim(followLinks(path))
  }
}

function changeEntry(verb: string): Rule {
  return (scratch, proceed, path: Path, ...rest: unknown[]) => {
    scratch.requireEntry(verb, path)
    proceed(path, ...rest)
    scratch.claim(path)
  }
}

function changeDescriptor(verb: string): Rule {
  return (scratch, proceed, fd: number, ...rest: unknown[]) => {
    scratch.requireDescriptor(verb, fd)
    proceed(fd, ...rest)
    scratch.refresh(fd)
  }
}

/** Besides checking, this call makes the folders above the copy. */
function prepareCopy(_: Scratch, proceed: Proceed, from: Path, to: Path, ...rest: unknown[]): unknown {
  const parent = missingParents(to).at(-1)
  if (parent !== undefined && entryAt(from)) attempt(() => mkdirSync(parent, { recursive: true }))
  return proceed(from, to, ...rest)
}

function copyTree(scratch: Scratch, proceed: Proceed, from: Path, to: Path, ...rest: unknown[]): unknown {
  const [force, dereference] = rest
  const destinations = suffixesIn(from, dereference ? targetAt : entryAt)
    .map((suffix) => textOf(to) + suffix)
    .filter((path) => {
      const stats = entryAt(path)
      // A folder that is there is only added to, and without `force` a file that is there is skipped.
      return !(stats?.isDirectory() || (stats?.isFile() && !force))
    })
  return copyOnto(scratch, destinations, () => proceed(from, to, ...rest))
}

function copyOnto(scratch: Scratch, destinations: Path[], copy: () => unknown): unknown {
  // A link in the way is either replaced or written through.
  const touched = destinations.flatMap((path) => [...new Set([path, followLinks(path)])])
  for (const path of touched) scratch.requireEntry('writing', path)
  try {
    return copy()
  } finally {
    for (const path of touched) scratch.claim(path)
  }
}
