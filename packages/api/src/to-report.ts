import { showValue } from '@boildown/formats'
import type { Report } from '@boildown/report'
import { comparisonOf } from './judge/assertion.ts'
import { describePlace } from './judge/stack.ts'
import { describeError } from './judge/thrown.ts'
import type { Outcome, Reduction } from './session-types.ts'

export type ReportFacts = Pick<
  Report,
  'runs' | 'milliseconds' | 'stoppedBy' | 'failsWith' | 'stillProduces' | 'baseline'
>

export function toReport(
  inputs: { name: string; origin?: string }[],
  result: Reduction | Outcome,
  facts: ReportFacts,
): Report {
  const outcome = 'confirmed' in result ? result : undefined
  // An unconfirmed result gives no ground for saying what else fails or passes.
  const { pattern, passes } = (facts.stillProduces === undefined && outcome) || {}
  return {
    ...facts,
    inputs: result.inputs.map(({ kind, extension, shown, keptFrom }, index) => ({
      name: inputs[index]?.name ?? 'input',
      origin: inputs[index]?.origin,
      kind,
      extension,
      minimal: shown,
      pattern: pattern?.shown[index],
      passes: passes?.[index],
      keptFrom,
    })),
    sizeBefore: result.sizeBefore,
    sizeAfter: result.sizeAfter,
    samples: pattern?.samples,
    stoppedInPattern: facts.stoppedBy === undefined ? undefined : outcome?.complete,
  }
}

/** The `Fails with:` section for an error, with its file relative to `root`. */
export function toFailsWith(error: unknown, root: string): NonNullable<Report['failsWith']> {
  const sides = comparisonOf(error)
  return {
    error: describeError(error),
    at: describePlace(error, root),
    compared: sides && { actual: showValue(sides.actual), expected: showValue(sides.expected) },
  }
}
