import { generateKeyPairSync } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { decodeJwt, SignJWT } from 'jose';
import Provider from 'oidc-provider';

const CLIENT = { client_id: 'console', client_secret: 'the secret of the console' };
const newKey = () => generateKeyPairSync('rsa', { modulusLength: 2048 }).privateKey;

/**
 * A real provider on loopback, at which `visitor` signs in without a form. `fault` spoils its answers: `state`, `nonce`,
 * `audience`, `signature`, `denied`, `down` or `silent`. Call `serve` once the console's address is known.
 */
export async function startProvider() {
  const listener = createServer();
  await once(listener.listen(0, '127.0.0.1'), 'listening');
  const issuer = `http://127.0.0.1:${listener.address().port}`;
  const key = newKey();
  let people = 0;

  function configuration(consoleUrl) {
    return {
      clients: [{ ...CLIENT, redirect_uris: [`${consoleUrl}/staff-sign-in`] }],
      jwks: { keys: [{ ...key.export({ format: 'jwk' }), kid: 'one' }] },
      cookies: { keys: ['a key for cookies'] },
      claims: { email: ['email', 'email_verified'], profile: ['given_name', 'family_name'], groups: ['groups'] },
      features: { devInteractions: { enabled: false } },
      pkce: { required: () => true },
      ttl: { AccessToken: 60, Grant: 60, IdToken: 60, Interaction: 60, Session: 60 },
      renderError: (context, out) => void (context.body = out),
      findAccount: (_context, accountId) => ({ accountId, claims: () => company.visitor }),
    };
  }

  async function spoilToken(context, next) {
    await next();
    if (!context.body?.id_token || !['audience', 'signature'].includes(company.fault)) return;
    const claims = { ...decodeJwt(context.body.id_token), ...(company.fault === 'audience' && { aud: 'another' }) };
    context.body.id_token = await new SignJWT(claims)
      .setProtectedHeader({ alg: 'RS256', kid: 'one' })
      .sign(company.fault === 'signature' ? newKey() : key);
  }

  async function interact(provider, request, response) {
    if (company.fault === 'denied') return provider.interactionFinished(request, response, { error: 'access_denied' });
    const { params } = await provider.interactionDetails(request, response);
    const grant = new provider.Grant({ accountId: company.visitor.sub, clientId: CLIENT.client_id });
    grant.addOIDCScope(params.scope);
    const result = { login: { accountId: company.visitor.sub }, consent: { grantId: await grant.save() } };
    return provider.interactionFinished(request, response, result);
  }

  const company = {
    settings: { OIDC_ISSUER: issuer, OIDC_CLIENT_ID: CLIENT.client_id, OIDC_CLIENT_SECRET: CLIENT.client_secret },
    visitor: undefined,
    fault: undefined,
    /** Makes somebody new the visitor. */
    hire(groups, claims = {}) {
      const person = { sub: `subject-${++people}`, email: `staff${people}@example.org`, email_verified: true };
      return (company.visitor = { ...person, given_name: 'Olga', family_name: `Staff${people}`, groups, ...claims });
    },
    serve(consoleUrl) {
      const provider = new Provider(issuer, configuration(consoleUrl));
      provider.use(spoilToken);
      const answer = provider.callback();
      listener.removeAllListeners('request').on('request', (request, response) => {
        const { fault } = company;
        if (fault === 'down') return request.socket.destroy();
        if (fault === 'silent') return response.writeHead(200, { 'content-type': 'application/json' }).write('{');
        if (fault === 'state' || fault === 'nonce') request.url = request.url.replace(`${fault}=`, `${fault}=other`);
        // Without its session, the provider asks who is there each time.
        request.headers.cookie = request.headers.cookie?.replace(/_session[^;]*;? ?/g, '') ?? '';
        return request.url.startsWith('/interaction/')
          ? interact(provider, request, response)
          : answer(request, response);
      });
    },
    /** Follows the provider's redirects as a browser would, and returns the query that it sends back. */
    async visit(address) {
      const cookies = new Map();
      let url = new URL(address);
      while (url.origin === issuer) {
        const cookie = [...cookies.values()].join('; ');
        const answer = await fetch(url, { redirect: 'manual', headers: { cookie } });
        for (const [pair] of answer.headers.getSetCookie().map((one) => one.split(';')))
          cookies.set(pair.split('=')[0], pair);
        if (!answer.headers.has('location')) throw new Error(await answer.text());
        url = new URL(answer.headers.get('location'), url);
      }
      return url.search;
    },
    stop() {
      listener.closeAllConnections();
      listener.close();
    },
  };
  return company;
}
