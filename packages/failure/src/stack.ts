import { conventions } from '@boildown/conventions'
import { nativePath, relativePath } from '@boildown/paths'
import { textField } from './inspect.ts'

export interface Frame {
  /** As V8 prints it (`Parser.raise`), or empty. */
  name: string
  /** A path as Node spells it, also where the stack has a URL. */
  file: string
  line: number
  column: number
}

export interface Stack {
  /** Innermost first, without Node's own frames, assertion libraries, and evaluated code. */
  frames: Frame[]
  /** It goes all the way out to where boildown called the check. */
  whole: boolean
}

/** The functions through which boildown calls a check have this in their names. */
const boundary = /boildown(?:Calls|Awaits)Check/

/** Only a frame that ends in a bracket has a name: a folder may be called `Program Files (x86)`. */
const frameLine = /^\s*at (?:async )?(?:(?=.*\)$)(.*?) \()?(.+?):(\d+):(\d+)\)?$/
/** Positions in evaluated code move with the input, when that code is made from it. */
const foreignFile = /^(?:node:|internal\/|eval at |evalmachine\.|<anonymous>|wasm:)/

/** The frame on one line of a stack. */
export function frameIn(text: string): Frame | undefined {
  const [, name = '', file, line, column] = frameLine.exec(text) ?? []
  return file === undefined
    ? undefined
    : { name, file: nativePath(file), line: Number(line), column: Number(column) }
}

export function stackOf(error: unknown): Stack {
  // A message may quote the frames of another error.
  const text = (textField(error, 'stack') ?? '').replace(textField(error, 'message') ?? '', '')
  const frames: Frame[] = []
  for (const each of text.split('\n')) {
    const frame = frameIn(each)
    if (!frame) continue
    if (boundary.test(frame.name)) return { frames, whole: true }
    if (!foreignFile.test(frame.file) && !conventions.testLibraryFile.test(frame.file)) frames.push(frame)
  }
  return { frames, whole: false }
}

/** `raise` for `Parser.raise [as fail]`: the receiver's name depends on the call. */
const ownName = ({ name }: Frame): string =>
  name.replace(/ \[as .*|<anonymous>|<computed>/g, '').replace(/^new |.*\./, '')

export const lineOf = ({ file, line }: Frame): string => `${file}:${line}`

export const positionOf = (frame: Frame): string => `${lineOf(frame)}:${frame.column}`

/** An anonymous function is known only by the position that it is at. */
export const functionOf = (frame: Frame): string =>
  ownName(frame) === '' ? positionOf(frame) : `${frame.file} ${ownName(frame)}`

/** The frame that decided to throw. */
export function placeOf(error: unknown): Frame | undefined {
  const { frames } = stackOf(error)
  return frames.find((frame) => !conventions.throwsForCaller.test(ownName(frame))) ?? frames.at(-1)
}

/** `expand (src/labels.ts:14:18)`, with the file relative to `root`. */
export function describePlace(error: unknown, root: string): string | undefined {
  const frame = placeOf(error)
  if (frame === undefined) return undefined
  const position = positionOf({ ...frame, file: relativePath(root, frame.file) })
  const name = frame.name.replace(/^(?:Object|Module)\./, '')
  return ownName(frame) === '' ? position : `${name} (${position})`
}
