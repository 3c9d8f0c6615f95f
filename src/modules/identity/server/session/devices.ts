/** Tells an account's owner of a sign-in from a device that it has not used before. */
import Bowser from 'bowser';
import type { Language, Stored, Work } from 'haven-console/server';
import ipaddr from 'ipaddr.js';
import type { Letter } from '../messages/letter';
import { queueMail } from '../messages/queue';

type Login = Stored<'login'>;

const REMEMBERED = 50;

/** Wide enough that a provider's next address is no news: the first 16 bits of IPv4, or 32 of IPv6. */
function regionOf(ip: string | null): string {
  if (!ip || !ipaddr.isValid(ip)) return '';
  const bytes = ipaddr.parse(ip).toByteArray();
  return bytes.slice(0, bytes.length === 4 ? 2 : 4).join('.');
}

/** Without its numbers, so that an updated browser is the same one. */
const deviceOf = ({ userAgent }: Login): string => (userAgent ?? '').replace(/\d[\d._]*/g, '');

/** Only names that the library knows: whoever signs in can put a message of their own into the header. */
function nameOf({ userAgent }: Login): string {
  const { browser, os } = Bowser.parse(userAgent || 'unknown');
  const known = [...Object.values(Bowser.BROWSER_MAP), ...Object.values(Bowser.OS_MAP)];
  return [browser.name, os.name].filter((name) => name && known.includes(name)).join(', ');
}

function letters(login: Login): Record<Language, Letter> {
  const time = `${login.createdAt.slice(0, 10)} ${login.createdAt.slice(11, 16)} UTC`;
  const address = ipaddr.isValid(login.ipaddress ?? '') && login.ipaddress;
  const facts = [nameOf(login), address, time].filter(Boolean).join(', ');
  return {
    en: {
      subject: 'A sign-in from a new device',
      text: `Your account was signed in to from a device or a network that it has not used before: ${facts}.`,
      note: 'If this was you, there is nothing to do. If not, reset the password from the login page, which signs that device out, and tell your administrator.',
    },
    ru: {
      subject: 'Вход с нового устройства',
      text: `В вашу учётную запись вошли с нового устройства или из новой сети: ${facts}.`,
      note: 'Если это были вы, ничего делать не нужно. Если нет, сбросьте пароль на странице входа (это завершит тот сеанс) и сообщите администратору.',
    },
  };
}

/** An account's first device is no news. */
export async function noteDevice(work: Work, user: Stored<'user'>, login: Login): Promise<void> {
  const { app, db } = work;
  const key = app.keys.sign('device', JSON.stringify([user.id, deviceOf(login), regionOf(login.ipaddress)]));
  const lastSeenAt = login.createdAt;
  await work.guard('devices', user.id);
  const devices = db.selectFrom('knownDevice').select(['id', 'key']).where('userId', '=', user.id);
  const known = await devices.orderBy('lastSeenAt', 'desc').execute();
  const same = known.find((device) => device.key === key);
  if (same) {
    await db.updateTable('knownDevice').set({ lastSeenAt }).where('id', '=', same.id).execute();
    return;
  }
  await db.insertInto('knownDevice').values({ userId: user.id, key, lastSeenAt }).execute();
  for (const { id } of known.slice(REMEMBERED - 1)) await db.deleteFrom('knownDevice').where('id', '=', id).execute();
  if (known.length > 0) await queueMail(work, user, letters(login));
}
