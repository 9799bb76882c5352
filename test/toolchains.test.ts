/** Ordinary Vite plugins, with their native compilers and services, work under the guard with no option. */
import { expect, test } from 'vitest'
import { gist, Project, someOf, unhurried } from './support/project.ts'

const files = {
  'tsconfig.json': JSON.stringify({ compilerOptions: { jsx: 'react-jsx', paths: { '~/*': ['./src/*'] } } }),
  'src/label.ts': `export function label(count: number): string {
    return '*'.repeat(count)
  }`,
  'src/Stars.tsx': `import { label } from '~/label'
    export const Stars = ({ counts }: { counts: number[] }) => <p>{counts.map(label)}</p>`,
  'src/Stars.vue': `<script setup lang="ts">
    import { label } from './label'
    defineProps<{ counts: number[] }>()
    </script>
    <template><p v-for="count in counts">{{ label(count) }}</p></template>
    <style scoped>p { color: red }</style>`,
  'src/Stars.svelte': `<script>
    import { label } from './label'
    let { counts } = $props()
    </script>
    {#each counts as count}<p>{label(count)}</p>{/each}`,
  'src/show.ts': `import { mount } from 'svelte'
    import { createApp } from 'vue'
    import SvelteStars from './Stars.svelte'
    import VueStars from './Stars.vue'
    export const showVue = (counts: number[]) => createApp(VueStars, { counts }).mount(document.createElement('div'))
    export const showSvelte = (counts: number[]) => mount(SvelteStars, { target: document.body, props: { counts } })`,
  'stars.test.tsx': `import { renderToString } from 'react-dom/server'
    import { showSvelte, showVue } from '~/show'
    import { Stars } from '~/Stars'
    const counts = [1, 2, 3, 4, 5, -1, 4, 3, 2, 1]
    test('React', () => { renderToString(<Stars counts={counts} />) })
    test('Vue', () => { showVue(counts) })
    test('Svelte', () => { showSvelte(counts) })`,
}

test.each(
  someOf(
    [
      ['vite-6', '@vitejs/plugin-react'],
      ['vite-7', '@vitejs/plugin-react-swc'],
      ['vite-8', '@vitejs/plugin-react'],
    ],
    'vite-7',
  ),
)('%s with %s, Vue, Svelte, tsconfig paths and happy-dom', async (runner, react) => {
  const project = new Project(runner).write({
    ...files,
    'vitest.config.mjs': `import { svelte } from '@sveltejs/vite-plugin-svelte'
      import vue from '@vitejs/plugin-vue'
      import { boildown } from 'boildown/vitest'
      import react from '${react}'
      import { viteVersion } from 'vitest/node'
      import paths from 'vite-tsconfig-paths'
      console.log('vite-' + viteVersion)
      export default {
        plugins: [react(), vue(), svelte(), paths(), boildown(${JSON.stringify({ ...unhurried, generalize: false })})],
        resolve: { conditions: ['browser'] },
        test: { globals: true, environment: 'happy-dom', css: true },
      }`,
  })
  const { messages, output } = await project.run()
  expect(output).toContain(`${runner}.`)
  expect([messages.React, messages.Vue, messages.Svelte].map(gist), output).toEqual(['[-1]', '[-1]', '[-1]'])
})
