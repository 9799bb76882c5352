// Reads the stack that a program printed, to find the place of its failure.

/** Of V8 and the JVM, the sanitizers, Python, Go or Lua or GCC, and esbuild. */
export const FRAME =
  /^\s+at (\S.*)|^\s*#\d+ 0x\w+ in (.+)|^\s+File (".+", line \d+.*)|^\t(\S+:\d+.*)|^ {2}(\S+ \(\S+\.go:\d+\))$/

const NOT_THE_PROGRAM =
  /node:|<anonymous>\)?$|<anonymous>:|stdin|<string>|\(native\)|sanitizer|libc|\b_start |0x[\da-f]{6}|^java\.base\/|\bruntime\/\w+\.go/

/** Every internal check of a program goes through such a function, so only its caller tells them apart. */
const THROWER =
  /^(?:[\w$.]+\.)?(?:assert\w*(?:\.\w+)?|fail\w*|invariant|check(?:Defined|NotNull|State|Argument)|crash_signal|fancy_abort)(?: ?\(|$)/i

/** The frames in `lines`, in their order, each as `function (file:line)` where both are known. */
export function framesIn(lines: string[]): string[] {
  const frames = lines.flatMap((line, index) => {
    const [, ...forms] = FRAME.exec(line) ?? []
    const frame = forms.find(Boolean)?.replace(/ \+0x\w+$/, '')
    if (frame === undefined) return []
    // Go and GCC name the function on the line above.
    const above = line.startsWith('\t') && /^(?:0x\w+ (\w+)|(\S+)\(.*\)$)/.exec(lines[index - 1] ?? '')
    const name = above && !line.startsWith('\tat ') ? (above[1] ?? above[2]) : undefined
    return name ? `${name} (${frame})` : frame.replace(/^"(.*)", line (\d+), in (.*)/, '$3 ($1:$2)')
  })
  // Above the last call of Go's `panic` stand only the functions that recover from it.
  return frames.slice(frames.findLastIndex((frame) => frame.startsWith('panic (')) + 1)
}

/** Lines of the candidate, and of the files that are `derived` from it, move as it shrinks. */
export function placeAmong(places: string[], derived: string[]): string | undefined {
  const own = places.filter(
    (place) =>
      !NOT_THE_PROGRAM.test(place) && !place.split(/[\\/:("]/).some((part) => derived.includes(part)),
  )
  return own.find((place) => !THROWER.test(place)) ?? own[0]
}
