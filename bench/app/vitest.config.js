import { svelte } from '@sveltejs/vite-plugin-svelte'
import { svelteTesting } from '@testing-library/svelte/vite'
import vue from '@vitejs/plugin-vue'
import { boildown } from 'boildown/vitest'

const frameworks = ['test/frameworks.test.js']

export default {
  plugins: [boildown(JSON.parse(process.env.OPTIONS ?? '{}'))],
  test: {
    projects: [
      {
        esbuild: { jsx: 'automatic' },
        test: { name: 'app', globals: true, include: ['test/*.test.*'], exclude: frameworks },
      },
      {
        plugins: [vue(), svelte(), svelteTesting()],
        test: { name: 'frameworks', globals: true, include: frameworks },
      },
    ],
  },
}
