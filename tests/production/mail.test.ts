/** A process of its own, since Node reads the certificates that it trusts once, at its start. */
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { ADMIN, apiClient } from '../support/api';
import { eventually, launch, testFolder } from '../support/installations';
import { MAILPIT, mailpit, WITHOUT_MAILPIT } from '../support/mailpit';
import { makeCertificate } from '../support/rsyslog';

const PASSWORD = 'p@ss/w#rd';

test.for([
  { scheme: 'smtps', query: '', demand: '--smtp-require-tls' },
  { scheme: 'smtp', query: '?requireTLS=true', demand: '--smtp-require-starttls' },
])(
  'mail over $scheme waits for a trusted certificate and the right login',
  async ({ scheme, query, demand }, { skip }) => {
    if (!MAILPIT) skip(WITHOUT_MAILPIT);
    const [folder, smtp] = [testFolder(), await mailpit()];
    const [{ cert, key }, logins] = [makeCertificate(folder, 'smtp'), join(folder, 'logins')];
    writeFileSync(logins, `haven:${PASSWORD}\n`);
    onTestFinished(() => smtp.stop());
    await smtp.start(demand, '--smtp-tls-cert', cert, '--smtp-tls-key', key, '--smtp-auth-file', logins);
    const urlWith = (password) => `${scheme}://haven:${encodeURIComponent(password)}@${new URL(smtp.url).host}${query}`;

    const server = await launch({ SMTP_URL: urlWith(PASSWORD), LOG_LEVEL: 'warn' });
    const postponedBy = (cause) => eventually(() => expect(server.output).toMatch(new RegExp(`${cause}.*postponed`)));
    await apiClient(server.url).create('/user/forgot-password', { email: ADMIN.email });
    await postponedBy('ESOCKET');
    await server.restart({ NODE_EXTRA_CA_CERTS: cert, SMTP_URL: urlWith('not-the-password') });
    await postponedBy('EAUTH');
    expect([await smtp.count(), server.output.includes('not-the-password')]).toEqual([0, false]);

    await server.restart({ NODE_EXTRA_CA_CERTS: cert });
    expect(await smtp.next(ADMIN.email)).toMatchObject({ Subject: 'Reset your password', Username: 'haven' });
  },
);
