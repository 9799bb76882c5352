/** A replica's first set-up file. It is kept tiny, because Vite transforms it on every start. */
import { createRequire } from 'node:module'

const { startAgent } = createRequire(import.meta.url)('./vitest-agent.cjs')
await startAgent((url: string) => import(/* @vite-ignore */ url), globalThis)
