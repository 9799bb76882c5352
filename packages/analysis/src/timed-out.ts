/** Whether the message is a runner's own, for a test or a hook that took too long. */
export function saysTimedOut(message: string): boolean {
  return /(Test|Hook) timed out in \d+|Exceeded timeout of \d+/.test(message)
}
