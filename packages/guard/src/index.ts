export { type Guard, installedGuard } from './guard.ts'
