/** One run of a test that failed. */
export interface Failure {
  /** What was thrown, or an error that was returned as data. It may come from another realm. */
  error: unknown
  /** The input as text (`Trial.text`). Words of the message that occur in it may change. */
  input: string
  /** The sides of a failed equality, where a trace saw them. Otherwise they are read from the error. */
  sides?: Comparison | undefined
}

/** The two sides of a failed assertion. */
export interface Comparison {
  actual: unknown
  expected: unknown
}
