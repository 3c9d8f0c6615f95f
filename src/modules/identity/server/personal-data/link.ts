/** The link that lets a person fetch what an administrator's request leaves out. */
import {
  daysFromNow,
  forbidden,
  isHidden,
  type Keyring,
  type Language,
  type Reader,
  type Stored,
  type Work,
} from 'haven-console/server';
import { defaultFactor, factorsOf } from '../factors/state';
import { insteadOfPassword } from '../hooks';
import { limitTrigger } from '../limits';
import type { Letter } from '../messages/letter';
import { queueMail } from '../messages/queue';
import { accessEvent } from '../session/events';

type User = Stored<'user'>;

const PURPOSE = 'personal-data';
const LIFE_DAYS = 3;

/** A new password ends the link, and so does a new secret key. */
const claimOf = ({ id, passwordHash }: User, expires: string): string => JSON.stringify([id, expires, passwordHash]);

function tokenFor(keys: Keyring, user: User): string {
  const expires = String(Date.parse(daysFromNow(LIFE_DAYS)));
  return `${user.id}.${expires}.${keys.present.sign(PURPOSE, claimOf(user, expires))}`;
}

const isOpen = ({ active, isBlocked }: User): boolean => active && !isBlocked;

/** A mailbox can replace a password, but neither a second factor nor an identity provider. */
const mustSignIn = async (reader: Reader, user: User): Promise<boolean> =>
  Boolean(defaultFactor(await factorsOf(reader.db, user.id)) ?? (await insteadOfPassword(reader, user)));

const letters = (url: string, opensAlone: boolean): Record<Language, Letter> => ({
  en: {
    subject: 'A copy of your data',
    text: 'An administrator has made a copy of the data that is held about you. It leaves out what only you may get, such as your chats. You can download all of it yourself.',
    action: { label: 'Download your data', url },
    note: opensAlone
      ? 'The link works for three days, or until you change your password. Do not forward it: whoever has it gets your data.'
      : 'You will be asked to sign in.',
  },
  ru: {
    subject: 'Копия ваших данных',
    text: 'Администратор сделал копию хранящихся о вас данных. В неё не вошло то, что доступно только вам, например ваши чаты. Вы можете скачать все данные сами.',
    action: { label: 'Скачать свои данные', url },
    note: opensAlone
      ? 'Ссылка действует три дня или до смены пароля. Не пересылайте её: по ней любой получит ваши данные.'
      : 'Потребуется войти в учётную запись.',
  },
});

/** False for an account that is blocked, or whose address has not been proved. */
export async function mailDataLink(work: Work, user: User): Promise<boolean> {
  if (!isOpen(user)) return false;
  const { url, keys } = work.app;
  await limitTrigger(work, PURPOSE, user.id);
  const opensAlone = !(await mustSignIn(work, user));
  const page = opensAlone ? `/my-data?token=${tokenFor(keys, user)}` : '/personal-setting';
  await queueMail(work, user, letters(url + page, opensAlone));
  work.record(accessEvent('mail-link', 'Mailed a link to their own data', user.id));
  return true;
}

export async function holderOfLink(reader: Reader, token: string): Promise<User> {
  const [, id = '0', expires = '', signature = ''] = /^(\d{1,9})\.(\d{1,15})\.([\w-]+)$/.exec(token) ?? [];
  const user = await reader.db.selectFrom('user').selectAll().where('id', '=', Number(id)).executeTakeFirst();
  const isLive =
    user && reader.app.keys.present.verify(PURPOSE, claimOf(user, expires), signature) && Number(expires) > Date.now();
  if (!isLive || !isOpen(user) || isHidden(reader, 'user', user.id) || (await mustSignIn(reader, user)))
    throw forbidden('LINK_EXPIRED');
  return user;
}
