import { constants } from 'node:os'

/** `npx` passes on the Ctrl-C that the terminal has already sent, so one press can arrive twice. */
const ECHO_PERIOD = 500

/**
 * The first Ctrl-C or SIGTERM aborts the signal that this returns, and the next exits at once. No
 * signal ends the process without its `exit` handlers, which end its children.
 */
export function listenForInterrupt(): AbortSignal {
  const controller = new AbortController()
  const exit = (name: NodeJS.Signals): never => process.exit(128 + constants.signals[name])
  let firstAt: number | undefined

  function interrupt(name: NodeJS.Signals): void {
    firstAt ??= performance.now()
    if (performance.now() - firstAt > ECHO_PERIOD) exit(name)
    controller.abort()
  }
  process.on('SIGINT', interrupt).on('SIGTERM', interrupt)
  for (const name of ['SIGHUP', 'SIGQUIT', 'SIGBREAK']) process.on(name, exit)
  return controller.signal
}
