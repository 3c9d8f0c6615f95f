import { pino, type Logger } from 'pino';
import type { Settings } from './settings';

// A log that cannot be written, as on a full disk, must not end the server.
process.stderr.on('error', () => undefined);

/** JSON lines on standard error. An error is cut down to these parts, since a driver's others may quote a row. */
export function openLog({ LOG_LEVEL }: Settings): Logger {
  const err = ({ name, message, code, stack }: Error & { code?: unknown }): object => ({ name, message, code, stack });
  return pino(
    { level: LOG_LEVEL, base: undefined, timestamp: pino.stdTimeFunctions.isoTime, serializers: { err } },
    process.stderr,
  );
}

/** Node would print its warnings, such as that a library uses an experimental call, as plain text among the JSON. */
export function logWarnings(settings: Settings): void {
  process.removeAllListeners('warning');
  process.on('warning', ({ name, message }) => openLog(settings).warn({ warning: name }, message));
}
