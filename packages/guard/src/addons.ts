import { basename, dirname, join } from 'node:path'
import process from 'node:process'
import { attempt, readFileSync } from '@boildown/protocol'
import { Databases } from './databases.ts'
import type { Interceptor } from './interceptor.ts'
import { CHECKED_ADDONS, HARMLESS_ADDONS } from './known-addons.ts'
import { withChecks } from './native-checks.ts'
import type { Scratch } from './scratch.ts'

const PLATFORM = /[-/](linux|darwin|win32|freebsd|android).*/

/** An add-on makes its own system calls, so one that is neither known nor trusted is not loaded. */
export function guardAddons(interceptor: Interceptor, scratch: Scratch, trusted: string[]): void {
  const databases = new Databases(interceptor, scratch)
  type Args = [module: { exports: Record<string, unknown> }, file: string]
  interceptor.intercept(process, 'dlopen', (proceed, args: Args) => {
    const [module, file] = args
    const name = packageOf(file)?.replace(PLATFORM, '') ?? basename(file)
    if (trusted.includes(name) || HARMLESS_ADDONS.includes(name)) return proceed(...args)
    const checks = CHECKED_ADDONS[name]
    if (!checks) throw interceptor.block(`loading the native add-on ${name}, which is not in trustedAddons`)
    proceed(...args)
    const exports = attempt(() => withChecks(module.exports, checks, databases, interceptor))
    if (!exports) throw interceptor.block(`loading a version of ${name} that it cannot guard`)
    module.exports = exports
    return undefined
  })
}

function packageOf(path: string): string | undefined {
  const folder = dirname(path)
  if (folder === path) return undefined
  return (
    attempt(() => JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8')).name) ?? packageOf(folder)
  )
}
