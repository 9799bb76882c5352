/** The last is Ctrl-Break on Windows. */
const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGBREAK'] as const

/**
 * Calls `stop` if the process is interrupted or exits, and then lets it end as it would have.
 * `stop` must be synchronous. Returns the function that stops listening.
 */
export function beforeEnding(stop: (isInterrupted: boolean) => void): () => void {
  const listen = (method: 'prependListener' | 'off'): void => {
    const emitter: NodeJS.EventEmitter = process
    emitter[method]('exit', onExit)
    for (const signal of SIGNALS) emitter[method](signal, onSignal)
  }
  const onExit = (): void => {
    listen('off')
    stop(false)
  }
  const onSignal = (signal: NodeJS.Signals): void => {
    listen('off')
    stop(true)
    // Listening took the place of Node's own reaction, which is to die of the signal.
    if (process.listenerCount(signal) > 0) return
    // Windows can receive SIGHUP and SIGBREAK, but not send them.
    process.kill(process.pid, process.platform === 'win32' ? 'SIGTERM' : signal)
  }
  listen('prependListener')
  return () => listen('off')
}
