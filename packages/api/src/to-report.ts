import { maskSecrets, showValue } from '@boildown/formats'
import type { Report } from '@boildown/report'
import { comparisonOf } from './judge/assertion.ts'
import { describeError } from './judge/thrown.ts'
import type { Outcome, Reduction } from './session-types.ts'

export type ReportFacts = Pick<
  Report,
  'runs' | 'milliseconds' | 'stoppedBy' | 'failsWith' | 'stillProduces' | 'baseline'
>

export function toReport(
  inputs: { name: string; origin?: string; keysOnly?: boolean }[],
  result: Reduction | Outcome,
  facts: ReportFacts,
): Report {
  const outcome = 'confirmed' in result ? result : undefined
  // An unconfirmed result gives no ground for saying what else fails or passes.
  const { pattern, passes } = (facts.stillProduces === undefined && outcome) || {}
  return {
    ...facts,
    inputs: result.inputs.map(({ kind, extension, shown, keptFrom }, index) => {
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
      }
    }),
    sizeBefore: result.sizeBefore,
    sizeAfter: result.sizeAfter,
    samples: pattern?.samples,
    holes: pattern?.holes,
    allowsMore: pattern?.allowsMore,
    stoppedInPattern: outcome?.complete,
  }
}

/** The `Fails with:` section for an error that was thrown `at` a place. */
export function toFailsWith(error: unknown, at: string | undefined): NonNullable<Report['failsWith']> {
  const sides = comparisonOf(error)
  return {
    error: maskSecrets(describeError(error)),
    at,
    compared: sides && { actual: showValue(sides.actual), expected: showValue(sides.expected) },
  }
}
