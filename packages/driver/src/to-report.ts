import { comparisonOf, tellingLine } from '@boildown/failure'
import { maskSecrets, showValue } from '@boildown/formats'
import type { Report } from '@boildown/report'
import type { Outcome, Reduction } from './session/session-types.ts'

/** How a report names an input. */
export interface InputLabel {
  name: string
  origin?: string | undefined
  keysOnly?: boolean | undefined
}

/** What a report shows of the run on its result. */
export type Evidence = Pick<Report, 'failsWith' | 'stillProduces' | 'baseline'>

type ReportFacts = Evidence & Pick<Report, 'runs' | 'milliseconds' | 'stoppedBy' | 'rate'>

export function toReport(inputs: InputLabel[], result: Reduction | Outcome, facts: ReportFacts): Report {
  const outcome = 'confirmed' in result ? result : undefined
  // An unconfirmed result gives no ground for saying what else fails or passes.
  const { pattern, passes } = (facts.stillProduces === undefined && outcome) || {}
  return {
    ...facts,
    inputs: result.inputs.map(({ kind, extension, shown, keptFrom, isEmptied }, index) => {
      const { name = 'input', origin, keysOnly } = inputs[index] ?? {}
      // Options are shown again only where they differ.
      const unlessSame = (other?: string): string | undefined =>
        keysOnly && other === shown ? undefined : other
      return {
        name,
        origin,
        kind,
        extension,
        minimal: shown,
        pattern: unlessSame(pattern?.shown[index]),
        passes: unlessSame(passes?.[index]),
        keptFrom: keysOnly ? [] : keptFrom,
        isEmptied: isEmptied || undefined,
      }
    }),
    minimalTest: result.test,
    caveat: result.inputs.find(({ caveat }) => caveat)?.caveat,
    sizeBefore: result.sizeBefore,
    sizeAfter: result.sizeAfter,
    unit: result.unit,
    samples: pattern?.samples,
    holes: pattern?.holes,
    allowsMore: pattern?.allowsMore,
    clauses: pattern?.clauses.length ? pattern.clauses : undefined,
    isPartial: pattern?.isPartial || undefined,
    repeatsMinimal: pattern?.saysMore === false || undefined,
    stoppedInPattern: outcome?.complete,
  }
}

/** The `Fails with:` section for an error that was thrown `at` a place. */
export function toFailsWith(
  error: unknown,
  at: string | undefined,
  sides = comparisonOf(error),
): NonNullable<Report['failsWith']> {
  return {
    error: maskSecrets(tellingLine(error)),
    at,
    compared: sides && { actual: showValue(sides.actual), expected: showValue(sides.expected) },
  }
}
