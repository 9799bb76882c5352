export interface Parameters {
  /** Absent where the parameter is destructured, or its name was made up by a compiler. */
  names: (string | undefined)[]
  /** Whether the function can see arguments beyond those. */
  takesMore: boolean
}

const identifier = /^[\p{ID_Start}_$][\p{ID_Continue}$]*/u
const loneParameter = /^(?:async\s+)?([\p{ID_Continue}$]+)\s*=>/u
const compilerName = /^_(?:x|ref|param)?\d*$|^_[a-z]$/
const token = /\/\*[\s\S]*?\*\/|\/\/.*|"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|`(?:\\.|[^`\\])*`|[\s\S]/g

/** Scans rather than parses: this runs for green tests too, which should not have to load a parser. */
export function readParameters(fn: object): Parameters {
  const source = String(fn)
  const lone = loneParameter.exec(source)?.[1]
  const declared = lone === undefined ? splitParameterList(source) : [lone]
  const named = declared.filter((parameter) => !parameter.startsWith('...'))
  return {
    names: named
      .map((parameter) => identifier.exec(parameter)?.[0])
      .map((name) => (name && compilerName.test(name) ? undefined : name)),
    takesMore: named.length < declared.length || /\barguments\b|\[native code\]/.test(source),
  }
}

function splitParameterList(source: string): string[] {
  const parameters: string[] = []
  let current = ''
  let depth = 0
  for (const [piece] of source.slice(source.indexOf('(') + 1).matchAll(token)) {
    if (depth === 0 && (piece === ',' || piece === ')')) {
      if (current.trim() !== '') parameters.push(current.trim())
      if (piece === ')') break
      current = ''
      continue
    }
    if ('([{'.includes(piece)) depth++
    if (')]}'.includes(piece)) depth--
    if (!/^\/[/*]/.test(piece)) current += piece
  }
  return parameters
}
