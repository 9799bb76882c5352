import { hasReport } from './format.ts'

interface Reportable {
  message?: string
  stack?: string
}

/**
 * Adds `text` to an error so that every reporter shows it once. Some print the message and parse the
 * stack for frames (Vitest), some print only the stack (Jest, node:test, JSON reporters), and some
 * take the message out of the stack. So the stack must hold the whole new message, before its frames.
 */
export function appendReport(error: Reportable, text: string): void {
  // V8 formats the stack on first use, so read it while the message is still the old one.
  const { stack } = error
  const message = typeof error.message === 'string' ? error.message : ''
  const addition = `${message.endsWith('\n') ? '\n' : '\n\n'}${text}\n`
  overwrite(error, 'message', message + addition)
  if (typeof stack === 'string' && stack !== '') overwrite(error, 'stack', extend(stack, message, addition))
  if (jestWouldHideMessage(error)) overwrite(error, 'generatedMessage', false)
}

/** Takes off what `appendReport` added, and returns that text. */
export function takeReport(error: Reportable): string | undefined {
  const { message, stack } = error
  const paragraphs = typeof message === 'string' ? message.split(/(?=\n\n)/) : []
  const start = paragraphs.findLastIndex(hasReport)
  if (start < 0) return undefined
  const addition = paragraphs.slice(start).join('')
  overwrite(error, 'message', paragraphs.slice(0, start).join(''))
  if (typeof stack === 'string') overwrite(error, 'stack', stack.replace(addition, ''))
  return addition.trim()
}

function extend(stack: string, message: string, addition: string): string {
  const start = `${stack}\n`.indexOf(`${message}\n`)
  if (start >= 0) return insert(stack, start + message.length, addition)
  // The message was changed after the stack was taken.
  const frames = stack.search(/\n\s*at /)
  return insert(stack, frames < 0 ? stack.length : frames, `\n${message}${addition}`)
}

const insert = (text: string, index: number, addition: string): string =>
  text.slice(0, index) + addition + text.slice(index)

/** Jest formats node:assert's errors itself, and adds the message only when it is the user's own. */
function jestWouldHideMessage(error: object): boolean {
  const { generatedMessage, operator } = error as { generatedMessage?: unknown; operator?: unknown }
  return generatedMessage === true && operator !== 'throws' && Symbol.for('jest-native-promise') in globalThis
}

/** Assignment would fail where the property is a getter, as on a DOMException. */
function overwrite(target: object, key: string, value: unknown): void {
  const enumerable = Object.getOwnPropertyDescriptor(target, key)?.enumerable ?? false
  Object.defineProperty(target, key, { value, enumerable, writable: true, configurable: true })
}
