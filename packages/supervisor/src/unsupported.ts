/** The one warning for a set-up that the version matrix does not hold. */
export function unsupported(found: string, supported: string): string {
  return `boildown: ${found} is not supported, so its failures are not reduced. Supported: ${supported}.`
}
