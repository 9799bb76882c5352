/** What a search leaves beside its report: for the summary, for the page, and for later searches. */
import type { ReducedInput } from '@boildown/api'
import { hasSecret, showValue } from '@boildown/formats'
import type { Finding, ReusableState } from '@boildown/protocol'
import type { Signature } from '@boildown/report'
import type { Searched } from './search.ts'

/** A fault in any of this leaves the report as it is. */
export function withKeepsakes(
  { outcome, report, sizes }: Searched,
  signature: Signature,
  more: () => { legacy: ReusableState; regressionTest?: string },
): Finding {
  try {
    const { legacy, regressionTest: written } = more()
    // With a placeholder in it, it would not run as the result did.
    const regressionTest = hasSecret(written ?? '') ? undefined : written
    const json = outcome.inputs.map((input, index) =>
      report.inputs[index]?.origin?.endsWith('.json') ? asJson(input) : null,
    )
    const details = { signature, sizes, originals: outcome.originals(), regressionTest }
    return { kind: 'report', report, legacy, details: json.some(Boolean) ? { ...details, json } : details }
  } catch {
    return { kind: 'report', report }
  }
}

function asJson({ kind, shown, value }: ReducedInput): string | null {
  try {
    const json = JSON.stringify(value(), null, 2)
    return kind === 'value' && showValue(JSON.parse(json)) === shown ? `${json}\n` : null
  } catch {
    // The test has added a cycle or a bigint.
    return null
  }
}
