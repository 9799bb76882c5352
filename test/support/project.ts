import { afterAll } from 'vitest'
import { removeProjects } from './user-project.mjs'

export * from './user-project.mjs'

afterAll(removeProjects)
