export { type Guard, installedGuard, unguarded } from './guard.ts'
