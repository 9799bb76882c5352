import { boildown } from 'boildown/vitest'

export default { plugins: [boildown()] }
