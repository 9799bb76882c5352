import { conventions } from '@boildown/conventions'
import { NONE } from '../instrument/sites.ts'
import type { Module, Site } from '../trace/runtime.ts'

/** Whether test code anywhere in the module sets up mocks, clocks or shared state, on which a test may rest unseen. */
export function setsScene({ sites }: Module): boolean {
  return sites.some((site) => {
    const { info } = site
    if (info.type === 'mutate') return isShared(sites[info.object])
    if (info.type !== 'call') return false
    const name = info.name ?? ''
    return conventions.mockApi.test(info.global ?? '')
      ? !conventions.harmlessMockCall.test(name)
      : conventions.mockMethod.test(name)
  })
}

/** A global, an import, or a part of one. */
function isShared(site: Site | undefined): boolean {
  if (site?.info.type === 'member')
    return site.info.object === NONE || isShared(site.module.sites[site.info.object])
  return (
    site === undefined ||
    (site.info.type === 'read' && site.module.variables[site.info.variable]?.from !== undefined)
  )
}
