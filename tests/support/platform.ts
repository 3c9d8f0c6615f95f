import { createHash, randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { createRemoteJWKSet, jwtVerify } from 'jose';

/** A second web app on loopback, built as docs/sso.md says. `/` starts a sign-on with a code; `/?token` one without. */
export async function startPlatform(haven) {
  const keys = createRemoteJWKSet(new URL(`${haven}/api/v1/sso/keys`));
  const [verifiers, visits] = [new Map(), []];

  function gatewayAddress(withCode) {
    const [state, verifier] = [randomBytes(16).toString('hex'), randomBytes(32).toString('base64url')];
    verifiers.set(state, verifier);
    const code = withCode && { sso: 'true', code_challenge: createHash('sha256').update(verifier).digest('base64url') };
    return `${haven}/login?${new URLSearchParams({ redirect_uri, state, ...code })}`;
  }

  async function greeting({ access_code, token, state, error }) {
    if (error) return `Refused: ${error}`;
    if (!verifiers.has(state)) return 'Unknown state';
    if (access_code) {
      const answer = await fetch(`${haven}/api/v1/sso/exchange`, {
        method: 'POST',
        headers: { 'content-type': 'application/json' },
        body: JSON.stringify({ access_code, redirect_uri, code_verifier: verifiers.get(state) }),
      });
      token = (await answer.json()).response.token;
    }
    const { payload } = await jwtVerify(token, keys, { issuer: haven, audience: redirect_uri });
    return `Hello ${payload.email}`;
  }

  const server = createServer(async (request, response) => {
    const { pathname, searchParams } = new URL(request.url, url);
    visits.push(request.url);
    if (pathname === '/')
      return response.writeHead(302, { location: gatewayAddress(!searchParams.has('token')) }).end();
    const text = await greeting(Object.fromEntries(searchParams)).catch(String);
    response.writeHead(200, { 'content-type': 'text/plain' }).end(text);
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const url = `http://127.0.0.1:${server.address().port}`;
  const redirect_uri = `${url}/back`;
  return { url, redirect_uri, visits, stop: () => server.close().closeAllConnections() };
}
