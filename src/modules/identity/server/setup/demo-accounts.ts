import { ROLE } from 'haven-console/roles';
import {
  derivePassword,
  insertMany,
  SYSTEM,
  updateOne,
  write,
  type App,
  type NewValues,
  type Stored,
  type Work,
} from 'haven-console/server';
import type { BuiltIn } from '../profiles/rights';
import { actorOfAccount } from '../session/accounts';
import { hashPassword } from '../session/passwords';

/** The people behind the profiles' accounts, in the profiles' order. */
const NAMES = [
  ['Ada', 'Lindqvist'],
  ['Emeka', 'Obi'],
  ['Anne-Marie', 'Roux'],
  ['Carlos', 'Peña'],
  ['Tamara', 'Volkova'],
];

const MAYA = { firstName: 'Maya', lastName: 'Chen', phoneNumber: '+12025550143' };

export const demoEmail = (name: string): string => `${name}@demo.example`;

/** Different for each demo folder, so that no default password exists. */
const demoPassword = (app: App): string => `Demo7!${app.keys.present.key('demo-password').toString('hex', 0, 4)}`;

/** Someone who has no password. */
export const demoPerson = (
  name: string,
  firstName: string,
  lastName: string,
  rest?: NewValues<'user'>,
): NewValues<'user'> => ({
  firstName,
  lastName,
  email: demoEmail(name),
  active: true,
  ...rest,
});

async function accountOf(app: App, profile: string, index: number): Promise<NewValues<'user'>> {
  const role = Object.values(app.catalog.access.roles).find((candidate) => candidate.profile === profile);
  const stored = app.store.db
    .selectFrom('permissionProfile')
    .select('id')
    .where('builtIn', '=', profile as BuiltIn);
  const [firstName = 'Sam', lastName = profile] = NAMES[index] ?? [];
  return demoPerson(profile, firstName, lastName, {
    ...(profile === 'user' && MAYA),
    roleId: (role?.id ?? ROLE.admin) as Stored<'user'>['roleId'],
    profileId: (await stored.executeTakeFirstOrThrow()).id,
    passwordHash: await hashPassword(derivePassword(demoEmail(profile), demoPassword(app))),
  });
}

/** An account for each built-in profile, the administrator's first, and some more users. */
export async function addDemoAccounts(app: App): Promise<void> {
  const profiles = Object.keys(app.catalog.access.profiles);
  const accounts = await Promise.all(profiles.map((profile, index) => accountOf(app, profile, index)));
  await write({ app, actor: SYSTEM }, (work) => insertMany(work, 'user', accounts.slice(0, 1)));
  await write(await asDemoAccount(app, 'administrator'), (work) =>
    insertMany(work, 'user', [
      ...accounts.slice(1),
      demoPerson('jose', 'José', 'Almeida'),
      demoPerson('anna', 'Анна', 'Соколова', { language: 'ru' }),
      demoPerson('liam', 'Liam', "O'Brien"),
      demoPerson('priya', 'Priya', 'Raman'),
      demoPerson('noor', 'Noor', 'Haddad', { active: false }),
      demoPerson('felix', 'Felix', 'Brandt', { isBlocked: true }),
    ]),
  );
}

/** The sample users in two groups, so that there is something for each account not to see. */
const GROUPS = [
  ['user', 'jose', 'anna', 'noor'],
  ['liam', 'priya', 'felix'],
];

export async function updateDemoGroup(work: Work, group: 0 | 1, values: NewValues<'user'>): Promise<void> {
  const emails = GROUPS[group]?.map(demoEmail) ?? [];
  for (const { id } of await work.db
    .selectFrom('user')
    .select('id')
    .where('email', 'in', emails)
    .orderBy('id')
    .execute())
    await updateOne(work, 'user', id, values);
}

export const demoNotice = (app: App): string =>
  [
    `Demo accounts, all with the password ${demoPassword(app)}`,
    ...Object.keys(app.catalog.access.profiles).map(
      (profile) => `  ${demoEmail(profile)}${profile === 'user' ? ' (mobile app and API only)' : ''}`,
    ),
  ].join('\n');

/** Sample rows are written as the account that would have made them, so that they have a creator. */
export async function asDemoAccount(app: App, profile: BuiltIn): Promise<Pick<Work, 'app' | 'actor'>> {
  const { db } = app.store;
  const account = await db
    .selectFrom('user')
    .selectAll()
    .where('email', '=', demoEmail(profile))
    .executeTakeFirstOrThrow();
  return { app, actor: await actorOfAccount({ app, db }, account) };
}
