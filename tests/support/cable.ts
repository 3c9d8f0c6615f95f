import { once } from 'node:events';
import { connect, createServer } from 'node:net';

/** A cable to a server on loopback, which a test can pull. `url` is `target` by way of it. */
export async function cableTo(target) {
  const url = new URL(target);
  const [port, sockets] = [Number(url.port), new Set()];
  let isPlugged = true;
  const relay = createServer((near) => {
    if (!isPlugged) return near.destroy();
    const far = connect(port, '127.0.0.1');
    for (const [one, other] of [
      [near, far],
      [far, near],
    ]) {
      sockets.add(one);
      one.on('error', () => other.destroy()).on('close', () => sockets.delete(one));
      one.pipe(other);
    }
  });
  await once(relay.listen(0, '127.0.0.1').unref(), 'listening');
  url.port = relay.address().port;
  return {
    url: url.href,
    plug: () => void (isPlugged = true),
    pull() {
      isPlugged = false;
      for (const socket of sockets) socket.destroy();
    },
  };
}
