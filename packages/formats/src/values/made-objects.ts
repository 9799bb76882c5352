// Objects that a library made. They are never taken apart, and are shown as the source that made them.

const sources = new WeakMap<object, string>()

/** The mark passes to copies. */
export function markMade(object: object, source: string): void {
  sources.set(object, source)
}

export const sourceOfMade = (value: unknown): string | undefined => sources.get(value as object)
