/** A test to paste into the red test's file. It has the minimal input and a few samples of its pattern. */
import { debugError } from '@boildown/debug'
import type { DescribedInput } from '../inputs/describe.ts'
import { assertionOf } from '../judge/assertion.ts'
import { comparedPartOf } from '../judge/compared-part.ts'
import type { Diagnosis } from '../judge/diagnose.ts'
import { isInside } from '../trace/calls.ts'
import { callInfoOf, callName, callsCodeUnderTest, type TracedValue } from '../trace/traced-value.ts'
import type { Trace } from '../trace/tracer.ts'
import { CodeWriter, isName, refuse } from './code-writer.ts'
import { assertionLine, crashLine } from './failing-line.ts'
import { pasteable } from './pasteable.ts'
import { hasSharedSetup } from './shared-setup.ts'
import { TopLevel } from './top-level.ts'

/** Inputs that failed in this run. */
export interface Example {
  values(): unknown[]
  /** What the old code gave, as JavaScript. */
  answer?: string
}

export interface RegressionTestInput {
  testFile: string
  /** The test's global object. */
  realm: object
  trace: Trace
  diagnosis: Diagnosis
  inputs: DescribedInput[]
  /** The minimal one first. */
  examples: Example[]
}

const MOST_SAMPLES = 3

/** Absent unless the calls can be made again at the end of the file, just as they were. */
export function regressionTestFor(input: RegressionTestInput): string | undefined {
  try {
    return write(input)
  } catch (error) {
    debugError('writing the test to keep', error)
    // Syntax that only the user's transformer knows ends here too.
    return undefined
  }
}

function write({ testFile, realm, trace, diagnosis, inputs, examples }: RegressionTestInput): string {
  const failing = (diagnosis.call && trace.flowOf(diagnosis.call)) ?? refuse()
  const home = new TopLevel(testFile)
  const modules = new Set([failing, ...trace.steps].map(({ site }) => site.module))
  if (home.hasNestedSetUp || [...modules].some(hasSharedSetup)) refuse()

  const flows = diagnosis.inputs.map(({ flow }) => flow)
  const writer = new CodeWriter(home, flows)
  const parameters = inputs.map(({ name }, index) =>
    writer.declare(isName(name) ? name : 'input', flows[index]),
  )
  const assertion = diagnosis.call && assertionOf(diagnosis.call)
  const isExact = diagnosis.kind === 'fixed' && assertion && comparedPartOf(assertion, assertion.subject)
  const answer = isExact ? writer.declare('expected') : undefined

  writeEarlierCalls(writer, failing, trace, diagnosis)
  const declarer = declarerIn(home, realm)
  const hasExpect = home.hasRunners('expect') && (home.declares('expect') || 'expect' in realm)
  const last =
    diagnosis.kind === 'crash'
      ? crashLine(writer, failing, hasExpect)
      : assertionLine(writer, failing, answer)
  if (!writer.isComplete || (diagnosis.kind !== 'crash' && !home.hasRunners('expect'))) refuse()
  if (diagnosis.kind !== 'crash' && !hasExpect) {
    writer.imports.add(
      `import { expect } from '${home.hasRunners(declarer) ? home.sourceOf(declarer) : refuse()}'`,
    )
  }

  // A minimal input seldom has all the fields that its type asks for.
  const type = /\.[cm]?tsx?$/.test(testFile) ? ': any' : ''
  const signature = [...parameters, ...(answer ? [answer] : [])].map((name) => name + type).join(', ')
  const subject = trace.steps.find(
    (step) => callsCodeUnderTest(step) && step.isOutput && diagnosis.slice.has(step),
  )
  const title = `${subject && isName(callName(subject)) ? callName(subject) : 'it'} handles case %#`
  return [
    ...(writer.imports.size > 0 ? [...writer.imports, ''] : []),
    `${declarer}.each([`,
    ...rowsOf(examples, answer !== undefined).map(indented),
    `])('${title}', ${writer.isAsync ? 'async ' : ''}(${signature}) => {`,
    ...[...writer.statements, last].map((line) => indented(/^[([]/.test(line) ? `;${line}` : line)),
    '})\n',
  ].join('\n')
}

/** A call whose result is dropped is made for its effect, so the failure may depend on it. */
function writeEarlierCalls(
  writer: CodeWriter,
  failing: TracedValue,
  { steps }: Trace,
  { slice }: Diagnosis,
): void {
  const isForEffect = (step: TracedValue): boolean => callInfoOf(step)?.discarded === true
  const isAround = ({ traced }: TracedValue): boolean =>
    !!traced && isInside(failing.traced?.call, traced.call)
  const earlier = steps
    .slice(0, steps.indexOf(failing))
    .filter((step) => step.traced?.callee !== 'assertion' && !isAround(step))
    // Earlier rounds of the failing line's own loop are other cases, and no part of this one.
    .filter((step) => step.site !== failing.site || slice.has(step))
  const effects = earlier.filter(isForEffect)
  if (effects.some((step) => !slice.has(step))) refuse()
  if (effects.length === 0) return
  for (const step of earlier) if (slice.has(step)) writer.state(step, isForEffect(step))
}

function declarerIn(home: TopLevel, realm: object): string {
  const names = home.calls('it') ? ['it', 'test'] : ['test', 'it']
  return names.find((name) => (home.declares(name) ? home.sourceOf(name) : name in realm)) ?? refuse()
}

function rowsOf(examples: Example[], withAnswer: boolean): string[] {
  const [minimal, ...samples] = examples.map(({ values, answer }) => {
    const cells = [...values().map(pasteable), ...(withAnswer ? [answer] : [])]
    return cells.includes(undefined) ? undefined : `[${cells.join(', ')}],`
  })
  const others = new Set(samples.filter((row) => row !== undefined).filter((row) => row !== minimal))
  return [minimal ?? refuse(), ...[...others].sort((a, b) => a.length - b.length).slice(0, MOST_SAMPLES)]
}

const indented = (code: string): string => code.replace(/^/gm, '  ')
