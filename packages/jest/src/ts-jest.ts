/**
 * ts-jest type-checks the whole project as it starts, which takes seconds. A replica needs that only for
 * a file that compiles to other code without types. The version matrix holds these uses of its private parts.
 */
import { readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { conventions } from '@boildown/conventions'
import { debug } from '@boildown/debug'
import { attempt } from '@boildown/protocol'
import type { Config } from '@jest/types'
import type TypeScript from 'typescript'

interface Compiler {
  configSet: {
    compilerModule: typeof TypeScript
    parsedTsConfig: TypeScript.ParsedCommandLine
    resolvedTransformers: Record<string, unknown[]>
  }
  _createLanguageService(): void
  getCompiledOutput(source: string, file: string, ...rest: unknown[]): unknown
}

/** Without its language service, ts-jest only transpiles. Its cache keys stay the same, so the user's cache still serves. */
export function deferTypeChecker({ transform }: Config.ProjectConfig): void {
  const path = transform.map(([, path]) => path).find((each) => conventions.tsJest.test(each))
  const compiler: Partial<Compiler> | undefined =
    path &&
    attempt(() => createRequire(path)('ts-jest/dist/legacy/compiler/ts-compiler').TsCompiler.prototype)
  const { _createLanguageService: createService, getCompiledOutput } = compiler ?? {}
  if (!compiler || !createService || !getCompiledOutput) return
  const deferred = new WeakSet<Compiler>()
  const withoutEnums = new Set<string>()
  compiler._createLanguageService = function (this: Compiler) {
    if (alwaysNeedsTypes(this)) createService.call(this)
    else deferred.add(this)
  }
  compiler.getCompiledOutput = function (this: Compiler, source, file, ...rest) {
    if (deferred.has(this) && reachesConstEnum(this, source, file, withoutEnums)) {
      debug('module', `${file}: needs ts-jest's type checker`)
      deferred.delete(this)
      withoutEnums.clear()
      createService.call(this)
    }
    return getCompiledOutput.call(this, source, file, ...rest)
  }
}

/** Under `node16` and later, ts-jest transpiles to another kind of module than it compiles to. */
function alwaysNeedsTypes({ configSet }: Compiler): boolean {
  const { compilerModule: ts, parsedTsConfig, resolvedTransformers } = configSet
  const { emitDecoratorMetadata, module = 0 } = parsedTsConfig.options
  // One of them is ts-jest's own, which hoists mocks.
  const hasOwnTransformers = Object.values(resolvedTransformers).flat().length > 1
  return (
    !!emitDecoratorMetadata ||
    hasOwnTransformers ||
    (module >= ts.ModuleKind.Node16 && module <= ts.ModuleKind.NodeNext)
  )
}

/** Only the type checker can put in the values of a `const enum`. `seen` are the files that need no second look. */
function reachesConstEnum({ configSet }: Compiler, source: string, file: string, seen: Set<string>): boolean {
  const { compilerModule: ts, parsedTsConfig } = configSet
  const declarations = parsedTsConfig.fileNames.filter((name) => name.endsWith('.d.ts'))
  const files = new Set([file, ...declarations])
  for (const each of files) {
    if (each !== file && seen.has(each)) continue
    seen.add(each)
    const text = each === file ? source : (attempt(() => readFileSync(each, 'utf8')) ?? '')
    if (/\bconst\s+enum\b/.test(text)) return true
    for (const { fileName } of ts.preProcessFile(text).importedFiles) {
      const { resolvedModule } = ts.resolveModuleName(fileName, each, parsedTsConfig.options, ts.sys)
      if (resolvedModule?.extension.includes('ts')) files.add(resolvedModule.resolvedFileName)
    }
  }
  return false
}
