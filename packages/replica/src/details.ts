/** What a search leaves beside its report: for the summary, for the page, and for later searches. */
import { debugError } from '@boildown/debug'
import type { Reduced, ReducedInput } from '@boildown/driver'
import { hasSecret, showValue } from '@boildown/formats'
import type { Finding, ReusableState } from '@boildown/protocol'
import type { Signature } from '@boildown/report'

/** A fault in any of this leaves the report as it is. */
export function withDetails(
  { outcome, report, sizes }: Reduced<unknown>,
  signature: Signature,
  more: () => { reusable: ReusableState; regressionTest?: string },
): Finding {
  try {
    const { reusable, regressionTest: written } = more()
    // With a placeholder in it, it would not run as the result did. One that fails at times guards nothing.
    const regressionTest = hasSecret(written ?? '') || report.rate ? undefined : written
    const json = outcome.inputs.map((input, index) =>
      report.inputs[index]?.origin?.endsWith('.json') ? asJson(input) : null,
    )
    const details = { signature, sizes, originals: outcome.originals(), regressionTest }
    return { kind: 'report', report, reusable, details: json.some(Boolean) ? { ...details, json } : details }
  } catch (error) {
    debugError('making the details of a result', error)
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
