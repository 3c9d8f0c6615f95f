import { createServer } from 'node:http';
import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import { Webhook } from 'standardwebhooks';

/** A webhook receiver on loopback. It answers with `status`, or never while that is null. */
export async function startReceiver() {
  const listener = createServer(async (request, response) => {
    receiver.requests.push({ path: request.url, headers: request.headers, body: await text(request) });
    if (receiver.status) response.writeHead(receiver.status, { location: '/elsewhere' }).end();
  });
  await once(listener.listen(0, '127.0.0.1'), 'listening');
  const receiver = {
    url: `http://127.0.0.1:${listener.address().port}/hook`,
    status: 200,
    requests: [],
    /** The payloads so far. The library throws unless each one's signature is right. */
    verified: (secret) => receiver.requests.map(({ body, headers }) => new Webhook(secret).verify(body, headers)),
    close() {
      listener.close();
      listener.closeAllConnections();
    },
  };
  return receiver;
}
