import { conventions } from '@boildown/conventions'
import { NONE } from '../instrument/sites.ts'
import type { Module, Site } from '../trace/runtime.ts'

/** Whether test code anywhere in the module sets up mocks, clocks or shared state, which a test may depend on without the trace showing it. */
export function hasSharedSetup({ sites }: Module): boolean {
  const { mockApi, harmlessMockCall, mockMethod } = conventions
  return sites.some((site) => {
    const { info } = site
    if (info.type === 'mutate') return isShared(sites[info.object])
    if (info.type !== 'call') return false
    const { name = '', global = '' } = info
    return mockApi.test(global) ? !harmlessMockCall.test(name) : mockMethod.test(name)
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
