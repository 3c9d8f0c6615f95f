import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as pause } from 'node:timers/promises';
import { findProgram, INSTALL_COMMANDS } from '../../scripts/programs';
import { linkIn } from './outbox';
import { freePort } from './ports';

export const MAILPIT = findProgram('mailpit');
export const WITHOUT_MAILPIT = `mailpit is absent: ${INSTALL_COMMANDS.mailpit}`;

async function eventually(find) {
  for (const deadline = Date.now() + 30_000; Date.now() < deadline; await pause(50)) {
    const found = await find().catch(() => undefined);
    if (found) return found;
  }
  throw new Error('Mailpit had nothing in time.');
}

/** A real SMTP server on loopback. Its address is known before `start`, so that a test can begin with an outage. */
export async function mailpit() {
  const [smtp, http] = [`127.0.0.1:${await freePort()}`, `127.0.0.1:${await freePort()}`];
  const api = async (path) => (await fetch(`http://${http}/api/v1${path}`)).json();
  const taken = new Set();
  let child;
  return {
    url: `smtp://${smtp}`,
    async start(...args) {
      const quiet = ['--disable-version-check', '--smtp-disable-rdns'];
      child = spawn(MAILPIT, ['--smtp', smtp, '--listen', http, ...quiet, ...args], { stdio: 'ignore' });
      await eventually(() => api('/messages'));
    },
    count: async () => (await api('/messages')).total,
    /** Waits for the oldest mail to an address that no earlier call returned. */
    async next(to) {
      const { ID } = await eventually(async () =>
        (await api('/messages')).messages.findLast((mail) => mail.To[0].Address === to && !taken.has(mail.ID)),
      );
      taken.add(ID);
      const mail = await api(`/message/${ID}`);
      return { ...mail, link: linkIn(mail.Text) };
    },
    async stop() {
      if (child?.kill()) await once(child, 'exit');
    },
  };
}
