import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';

const taken = new Set();

export const linkIn = (text) => /https?:\/\/\S+/.exec(text)?.[0];

/** An erasure may remove a file between the listing and the reading. */
function textIfThere(path) {
  try {
    return readFileSync(path, 'utf8');
  } catch (error) {
    if (error.code !== 'ENOENT') throw error;
  }
}

/** What a server (in this process or its own) has written to its outbox for an address or number, oldest first. */
export function outbox(server, to) {
  const { DATA_DIR } = server.environment;
  const folder = [DATA_DIR, `${DATA_DIR}-demo`].map((data) => join(data, 'outbox')).find(existsSync);
  return (folder ? readdirSync(folder).sort() : []).flatMap((name) => {
    const whole = textIfThere(join(folder, name));
    if (!whole) return [];
    const [, recipient, subject, text] = /^To: (.*)\n(?:Subject: (.*)\n)?\n(.*(?:\n.*)*)/.exec(whole);
    const link = linkIn(text);
    const token = link && new URL(link).searchParams.get('token');
    return recipient === to ? [{ name, subject, text, link, token, code: /\b\d{6}\b/.exec(text)?.[0] }] : [];
  });
}

/** Any subject but that of the notice which a test's own sign-in in a browser brings. */
const ASKED_FOR = /^(?!A sign-in from a new device|Вход с нового устройства)/;

/** Waits for the next message that no earlier call returned: `{ subject, text, link, token, code }`. */
export async function nextMessage(server, to, subject = ASKED_FOR) {
  for (const deadline = Date.now() + 20_000; Date.now() < deadline; await pause(20)) {
    const message = outbox(server, to).find((one) => !taken.has(one.name) && subject.test(one.subject ?? ''));
    if (!message) continue;
    taken.add(message.name);
    return message;
  }
  throw new Error(`No new message for ${to}.`);
}
