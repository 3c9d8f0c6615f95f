import { isIP } from 'node:net';
import type { FastifyInstance } from 'fastify';

const HEADER = 'x-forwarded-for';

/** `203.0.113.7:50123` and `[2001:db8::7]:50123`, as Azure's gateway sends them, are still those addresses. */
function withoutPort(hop: string): string {
  if (isIP(hop)) return hop;
  const address = hop.replace(/:\d+$/, '').replace(/^\[(.*)\]$/, '$1');
  return isIP(address) ? address : hop;
}

/** Mends the header itself, before anything has read it, so that the choice of trusted hops sees addresses too. */
export function dropForwardedPorts(server: FastifyInstance): void {
  server.addHook('onRequest', ({ raw: { headers } }, _reply, done) => {
    const hops = headers[HEADER]?.toString().split(',');
    if (hops) headers[HEADER] = hops.map((hop) => withoutPort(hop.trim())).join(', ');
    done();
  });
}
