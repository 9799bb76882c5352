import { resolve } from 'node:path'
import { fileURLToPath } from 'node:url'
import { conventions } from '@boildown/conventions'
import type { Input } from '@boildown/driver'
import { field } from '@boildown/failure'
import { maskSecrets, showValue } from '@boildown/formats'
import { relativePath } from '@boildown/paths'
import { callName, closure, present, type TracedValue, upstreamOf } from '../trace/traced-value.ts'
import type { Trace } from '../trace/tracer.ts'
import type { Found, FoundInput } from './find-inputs.ts'
import { contentOf } from './upstream.ts'

export interface DescribedInput extends Input {
  /** Its file, relative to the project. */
  origin?: string
}

/** Gives each input the name and the file by which the test's author knows it. */
export function describeInputs(inputs: FoundInput[], root: string): DescribedInput[] {
  const names = inputs.map(
    ({ flow, keysOnly, parameter }) => nameOf(flow) ?? parameter ?? (keysOnly ? 'options' : 'input'),
  )
  return inputs.map(({ flow, keysOnly }, index) => {
    const name = names[index] ?? 'input'
    const isRepeated = names.indexOf(name) !== names.lastIndexOf(name)
    const file = fileOf(flow)
    return {
      name: isRepeated
        ? `${name} (${ordinal(names.slice(0, index + 1).filter((each) => each === name).length)})`
        : name,
      value: contentOf(flow),
      keysOnly,
      file,
      origin: file && originOf(file, root),
    }
  })
}

const ordinal = (count: number): string => `${count}${['st', 'nd', 'rd'][count - 1] ?? 'th'}`

/** A package's file goes by the name that imports it. */
function originOf(file: string, root: string): string {
  return relativePath(root, file).replace(/^(.*\/)?node_modules\//, '')
}

function nameOf({ name, part }: TracedValue): string | undefined {
  if (name || !part) return name?.text
  const whole = nameOf(part.whole)
  const isName = /^[a-z_$][\w$]*$/i.test(String(part.key))
  if (whole === undefined) return isName ? String(part.key) : undefined
  return isName ? `${whole}.${part.key}` : `${whole}[${JSON.stringify(part.key)}]`
}

function fileOf(input: TracedValue): string | undefined {
  const before = (flow: TracedValue): TracedValue[] =>
    flow.traced?.callee === 'subject' ? [] : present([...flow.sources, flow.twin])
  const files = [...closure([input], before)].flatMap((flow) => readFrom(flow) ?? importedFrom(flow) ?? [])
  return new Set(files).size === 1 ? files[0] : undefined
}

/** The test code that a run went through, and the files that it read or imported as data. */
export function filesBehind({ steps }: Trace): string[] {
  const files = [...upstreamOf(steps)].flatMap((flow) =>
    present([flow.site.module.file, readFrom(flow), importedFrom(flow)]),
  )
  return [...new Set(files)]
}

function readFrom(flow: TracedValue): string | undefined {
  const path = conventions.readsFile.test(callName(flow))
    ? flow.traced?.call.invocation?.args[0]?.[0]
    : undefined
  if (field(path, 'protocol') === 'file:') return fileURLToPath(String(path))
  return typeof path === 'string' ? resolve(path) : undefined
}

function importedFrom({ file, site }: TracedValue): string | undefined {
  if (file === undefined || !/\.json$|\?raw$/.test(file)) return undefined
  const path = file.replace(/\?raw$/, '')
  return path.startsWith('.') ? resolve(site.module.file, '..', path) : path
}

/** Names a flow in a way that another process running the same test code agrees with. */
export function addressOf({ part, injection, run }: TracedValue): string {
  if (injection) return `${injection.site.id}@${run === 0 ? 'early' : ''}${injection.occurrence}`
  return part ? `${addressOf(part.whole)}/${part.key}` : ''
}

const LONGEST_PREVIEW = 80

/** For the debug log: the kind of failure, its inputs, and each other value with the rule that passed it over. */
export function describeDiagnosis({ kind, inputs, passedOver }: Found & { kind: string }): string {
  const line = (flow: TracedValue, verdict: string): string => {
    const shown = maskSecrets(showValue(contentOf(flow)))
      .replace(/\s+/g, ' ')
      .slice(0, LONGEST_PREVIEW)
    return `${verdict}: ${nameOf(flow) ?? 'unnamed'} = ${shown}`
  }
  return [
    kind,
    ...inputs.map(({ flow, keysOnly }) => line(flow, keysOnly ? 'options' : 'input')),
    ...Array.from(passedOver, ([flow, rule]) => line(flow, `passed over by ${rule}`)),
  ].join('\n')
}
