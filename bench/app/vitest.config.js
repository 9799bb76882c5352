import { svelte } from '@sveltejs/vite-plugin-svelte'
import { svelteTesting } from '@testing-library/svelte/vite'
import vue from '@vitejs/plugin-vue'
import { boildown } from 'boildown/vitest'

const hasSvelte = process.argv.some((each) => each.includes('frameworks'))

export default {
  plugins: [
    boildown(JSON.parse(process.env.OPTIONS ?? '{}')),
    vue(),
    ...(hasSvelte ? [svelte(), svelteTesting()] : []),
  ],
  esbuild: { jsx: 'automatic' },
  test: { globals: true },
}
