import type { AggregatedResult } from '@jest/test-result'

const FOR_EVER = new Promise<never>(() => undefined)

/**
 * Under `--bail`, Jest exits as soon as the reporters have seen the failure that reaches the limit. While
 * that one is being reduced, other files must neither start nor be reported, as each would print a summary.
 */
export class Bail {
  readonly #limit: number
  /** The run's results at the moment when the limit was reached. */
  #final: AggregatedResult | undefined

  /** 0 is no limit. */
  constructor(limit: number) {
    this.#limit = limit
  }

  beforeFile(): Promise<never> | undefined {
    return this.#final && FOR_EVER
  }

  async aroundResult(results: AggregatedResult, work: () => Promise<void>): Promise<void> {
    if (this.#final) return FOR_EVER
    const isLast = this.#limit > 0 && results.numFailedTests >= this.#limit
    if (isLast)
      this.#final = { ...results, snapshot: { ...results.snapshot }, testResults: [...results.testResults] }
    await work()
    // Jest has gone on counting. An earlier file that ends now must not look like the last.
    if (this.#final) Object.assign(results, this.#final, isLast ? {} : { numFailedTests: 0 })
  }
}
