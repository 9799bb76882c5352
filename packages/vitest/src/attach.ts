/** A global set-up that hands the running Vitest to the plugin. It runs in the main process, never in a worker. */
export default function attach(project: unknown): void {
  Reflect.get(globalThis, Symbol.for('boildown.attach'))?.(project)
}
