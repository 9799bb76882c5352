/** A package and its version, in the lockfiles of npm, pnpm and Yarn. */
const LOCKED = [
  /node_modules\/((?:@[^/"]+\/)?[^/"]+)": \{\s+"version": "([^"]+)"/g,
  /^ {2}['/]?(@?[^@\s']+)@(\d[^:('\s]*)/gm,
  /^"?(@?[^@\s"]+)@.*:\r?\n +version:? "?([^"\s]+)/gm,
]

function versionsIn(lockfile: string): Map<string, Set<string>> {
  const versions = new Map<string, Set<string>>()
  for (const [, name = '', version = ''] of LOCKED.flatMap((pattern) => [...lockfile.matchAll(pattern)])) {
    versions.set(name, (versions.get(name) ?? new Set()).add(version))
  }
  return versions
}

/** Such as `zod from 3.22.0 to 4.1.0`. */
export function changedDependencies(before: string, now: string): string[] {
  const current = versionsIn(now)
  return [...versionsIn(before)].flatMap(([name, versions]) => {
    const from = [...versions].find((version) => !current.get(name)?.has(version))
    const to = [...(current.get(name) ?? [])].find((version) => !versions.has(version))
    return from && to ? `${name} from ${from} to ${to}` : []
  })
}
