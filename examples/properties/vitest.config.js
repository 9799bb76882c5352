import { boildown } from 'boildown/vitest'
import { defineConfig } from 'vitest/config'

export default defineConfig({ plugins: [boildown()] })
