import { conventions } from '@boildown/conventions'
import type { Input } from '@boildown/driver'
import type { Parameters } from '@boildown/failure'
import { copyValue } from '@boildown/formats'
import type { View } from '../result.ts'
import { isRunnerContext } from '../run/runner-state.ts'

/** The arguments of one call, split into those to reduce and those to pass on as they are. */
export interface Arguments extends View<unknown[]> {
  /** Copies, taken before the call could change anything. */
  inputs: Input[]
  /** Arguments whose names say that they hold the right answer. */
  expectations: Input[]
  /** What else the function was given, but for the runner's context. */
  fixed: unknown[]
}

const { expectedName, optionsName } = conventions

export function captureArguments(args: unknown[], { names, takesMore }: Parameters): Arguments {
  const visible = takesMore ? args : args.slice(0, names.length)
  const data = [...visible.keys()].filter((position) => isWorthReducing(args[position]))
  const expected = data.filter((position) => data.length > 1 && expectedName.test(names[position] ?? ''))
  const positions = data.filter((position) => !expected.includes(position))
  const toValues = (list: unknown[]): unknown[] => positions.map((position) => list[position])
  // Copied together, so that a value which two arguments share stays shared.
  const copies = copyValue(toValues(args)) as unknown[]
  const isAlone = positions.length === 1
  return {
    inputs: positions.map((position, index) => {
      const name = names[position] ?? (isAlone ? 'input' : `arguments[${position}]`)
      const value = copies[index]
      return { name, value, keysOnly: !isAlone && typeof value === 'object' && optionsName.test(name) }
    }),
    expectations: expected.map((position) => ({ name: String(names[position]), value: args[position] })),
    fixed: visible.filter((value, position) => !positions.includes(position) && !isRunnerContext(value)),
    toValues,
    fromValues: (values) =>
      args.map((value, position) =>
        positions.includes(position) ? values[positions.indexOf(position)] : value,
      ),
  }
}

function isWorthReducing(value: unknown): boolean {
  if (typeof value === 'object') return value !== null && !isRunnerContext(value)
  return typeof value === 'string' || typeof value === 'number' || typeof value === 'bigint'
}

/** Whether the last argument is the callback by which a test says that it has ended. */
export function endsWithDone(args: unknown[], { names }: Parameters): boolean {
  const last = args.at(-1)
  if (typeof last !== 'function' || isRunnerContext(last)) return false
  // The names that Jest and node:test give it, and the one that tests give it.
  return last.name === 'done' || last.name === 'cb' || names[args.length - 1] === 'done'
}
