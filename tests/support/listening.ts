import { once } from 'node:events';
import { connect } from 'node:net';
import { onTestFinished, vi } from 'vitest';

/** Listens on loopback for one test, and returns the port. */
export async function listening(listener) {
  await once(listener.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void listener.close());
  return listener.address().port;
}

/** Waits for a program that was started to accept connections on a loopback port. */
export const listenedOn = (port) =>
  vi.waitFor(() => {
    const socket = connect(port, '127.0.0.1');
    return once(socket, 'connect').finally(() => socket.destroy());
  }, 20_000);
