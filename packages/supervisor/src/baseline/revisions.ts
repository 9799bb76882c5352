import type { Git } from './git.ts'

export interface Revision {
  commit: string
  /** What the report calls it. */
  label: string
}

const TARGET_BRANCH_VARIABLES = [
  'GITHUB_BASE_REF',
  'CI_MERGE_REQUEST_TARGET_BRANCH_NAME',
  'BITBUCKET_PR_DESTINATION_BRANCH',
  'BUILDKITE_PULL_REQUEST_BASE_BRANCH',
  'SYSTEM_PULLREQUEST_TARGETBRANCHNAME',
  'CHANGE_TARGET',
]

/** The revisions on which a red test may have passed, likeliest first. */
export async function* revisionsToTry(git: Git, baseline: string): AsyncGenerator<Revision> {
  const named = async (label: string): Promise<Revision | undefined> => {
    const commit = await git.commit(label)
    return commit ? { commit, label } : undefined
  }
  const finders =
    baseline === 'auto'
      ? [() => named('HEAD'), () => mergeBase(git), () => named('HEAD~1')]
      : [() => named(baseline)]
  const tried = new Set<string>()
  for (const find of finders) {
    const revision = await find()
    if (revision === undefined || tried.has(revision.commit)) continue
    tried.add(revision.commit)
    yield revision
  }
}

async function mergeBase(git: Git): Promise<Revision | undefined> {
  const targets = TARGET_BRANCH_VARIABLES.flatMap((name) => process.env[name] || [])
  const branches = [...targets, 'HEAD', 'main', 'master'].flatMap((branch) =>
    branch === 'HEAD' ? ['origin/HEAD'] : [`origin/${branch}`, branch],
  )
  for (const branch of branches) {
    const tip = await git.commit(branch)
    const commit = tip && (await git.text('merge-base', 'HEAD', tip))
    if (commit) return { commit, label: commit.slice(0, 7) }
  }
  return undefined
}
