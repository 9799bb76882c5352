import { isAbsolute, relative } from 'node:path'
import { fileURLToPath } from 'node:url'
import { conventions } from '@boildown/conventions'
import { textField } from './inspect.ts'

export interface Frame {
  /** As V8 prints it (`Parser.raise`), or empty. */
  name: string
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

const frameLine = /^\s*at (?:async )?(?:(.*?) \()?(.+?):(\d+):(\d+)\)?$/
/** Positions in evaluated code move with the input, when that code is made from it. */
const foreignFile = /^(?:node:|internal\/|eval at |evalmachine\.|<anonymous>|wasm:)/

export function stackOf(error: unknown): Stack {
  // A message may quote the frames of another error.
  const text = (textField(error, 'stack') ?? '').replace(textField(error, 'message') ?? '', '')
  const frames: Frame[] = []
  for (const each of text.split('\n')) {
    const [, name = '', file, line, column] = frameLine.exec(each) ?? []
    if (boundary.test(name)) return { frames, whole: true }
    if (file === undefined || foreignFile.test(file) || conventions.testLibraryFile.test(file)) continue
    frames.push({ name, file, line: Number(line), column: Number(column) })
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
  const path = frame.file.startsWith('file:///') ? fileURLToPath(frame.file) : frame.file
  const file = isAbsolute(path) ? relative(root, path).replaceAll('\\', '/') : path
  const position = positionOf({ ...frame, file })
  const name = frame.name.replace(/^(?:Object|Module)\./, '')
  return ownName(frame) === '' ? position : `${name} (${position})`
}
