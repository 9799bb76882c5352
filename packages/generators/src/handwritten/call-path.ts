// Where a draw is made: the calls that lead to it from the generator, read from V8's stack.

/** A call, as `function@position`. */
export type CallSite = string

/** Frames cost time, so no more are taken than the last draw needed. */
const SPARE_FRAMES = 4
let depth = 0

export function boildownRunsGenerator<T>(run: () => T): T {
  return run()
}

/** The outermost call first, down to that of `method`. */
export function callPath(method: (...args: never[]) => unknown): CallSite[] {
  const { prepareStackTrace, stackTraceLimit } = Error
  Error.prepareStackTrace = (_, frames) => frames
  try {
    for (let limit = depth + SPARE_FRAMES; ; limit *= 2) {
      Error.stackTraceLimit = limit
      const holder = { stack: [] as NodeJS.CallSite[] }
      Error.captureStackTrace(holder, method)
      const frames = holder.stack
      const end = frames.findIndex((frame) => frame.getFunctionName() === boildownRunsGenerator.name)
      if (end < 0 && frames.length === limit) continue
      depth = end < 0 ? frames.length : end
      // The frame next to the boundary is the one that hands the generator its argument.
      return frames
        .slice(0, Math.max(depth - 1, 1))
        .map(siteOf)
        .reverse()
    }
  } finally {
    Object.assign(Error, { prepareStackTrace, stackTraceLimit })
  }
}

function siteOf(frame: NodeJS.CallSite): CallSite {
  return `${frame.getEnclosingLineNumber()}:${frame.getEnclosingColumnNumber()}@${frame.getPosition()}`
}

export const functionOf = (site: CallSite): string => site.slice(0, site.indexOf('@'))
