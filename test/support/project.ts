import { afterAll } from 'vitest'
import { removeProjects } from './user-project.mjs'

export * from './user-project.mjs'

afterAll(removeProjects)

/** `npm run test:all` has every test on every runner, which takes twice as long as `npm test`. */
export const isFullRun = process.env.MODE === 'all'

/** All of `cases` in a full run, and otherwise those that are, or start with, one of `usual`. */
export const someOf = (cases, ...usual) =>
  cases.filter((each) => isFullRun || usual.includes([each].flat()[0]))
