import { boildown } from 'boildown/vitest'

export default { plugins: [boildown()], test: { environment: 'jsdom', globals: true } }
