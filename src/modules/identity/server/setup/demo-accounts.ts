import { derivePassword, insertMany, insertOne, ROLE, SYSTEM, write, type App, type NewValues, type Work } from 'haven-console/server';
import type { BuiltIn } from '../profiles/rights';
import { actorOfAccount } from '../session/accounts';
import { hashPassword } from '../session/passwords';

const ACCOUNTS: Record<BuiltIn, NewValues<'user'>> = {
  administrator: { roleId: ROLE.admin, firstName: 'Ada', lastName: 'Lindqvist' },
  editor: { roleId: ROLE.admin, firstName: 'Emeka', lastName: 'Obi' },
  auditor: { roleId: ROLE.admin, firstName: 'Anne-Marie', lastName: 'Roux' },
  client: { roleId: ROLE.client, firstName: 'Carlos', lastName: 'Peña' },
  therapist: { roleId: ROLE.therapist, firstName: 'Tamara', lastName: 'Volkova' },
  user: { roleId: ROLE.user, firstName: 'Maya', lastName: 'Chen', phoneNumber: '+12025550143' },
};

export const demoEmail = (name: string): string => `${name}@demo.example`;

/** Different for each demo folder, so that no default password exists. */
const demoPassword = (app: App): string => `Demo7!${app.keys.key('demo-password').toString('hex', 0, 4)}`;

/** Two clients, each with a therapist and users, so that there is something for each account not to see. */
async function addPeople(system: Work, hashes: Record<string, string>): Promise<void> {
  const profiles = await system.db.selectFrom('permissionProfile').select(['id', 'builtIn']).execute();
  const account = (profile: BuiltIn, rest?: NewValues<'user'>): NewValues<'user'> => ({
    ...ACCOUNTS[profile],
    email: demoEmail(profile),
    passwordHash: hashes[profile],
    profileId: profiles.find(({ builtIn }) => builtIn === profile)?.id,
    active: true,
    ...rest,
  });
  const person = (name: string, firstName: string, lastName: string, rest: NewValues<'user'>): NewValues<'user'> => {
    return { firstName, lastName, email: demoEmail(name), active: true, ...rest };
  };

  const ada = await insertOne(system, 'user', account('administrator'));
  const work = { ...system, actor: await actorOfAccount(system.db, ada) };
  const { id: riverside } = await insertOne(work, 'client', { name: 'Riverside Clinic' });
  const { id: northwind } = await insertOne(work, 'client', { name: 'Northwind Health' });
  const staff = [account('editor'), account('auditor')];
  await insertMany(work, 'user', [...staff, account('client', { clientId: riverside })]);
  const tamara = await insertOne(work, 'user', account('therapist'));
  const daniel = await insertOne(work, 'user', person('daniel', 'Daniel', 'Okafor', { roleId: ROLE.therapist }));
  const [hers, his] = [
    { clientId: riverside, therapistId: tamara.id },
    { clientId: northwind, therapistId: daniel.id },
  ];
  await insertMany(work, 'user', [
    account('user', hers),
    person('jose', 'José', 'Almeida', hers),
    person('anna', 'Анна', 'Соколова', { ...hers, language: 'ru' }),
    person('liam', 'Liam', "O'Brien", his),
    person('priya', 'Priya', 'Raman', his),
    person('noor', 'Noor', 'Haddad', { ...hers, active: false }),
    person('felix', 'Felix', 'Brandt', { ...his, isBlocked: true }),
    person('greta', 'Greta', 'Nilsson', { roleId: ROLE.client, clientId: northwind }),
  ]);
}

export async function addDemoAccounts(app: App): Promise<void> {
  const hashes: Record<string, string> = {};
  for (const profile of Object.keys(ACCOUNTS))
    hashes[profile] = await hashPassword(derivePassword(demoEmail(profile), demoPassword(app)));
  await write({ app, actor: SYSTEM }, (work) => addPeople(work, hashes));
}

export const demoNotice = (app: App): string =>
  [
    `Demo accounts, all with the password ${demoPassword(app)}`,
    ...Object.keys(ACCOUNTS).map(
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
  return { app, actor: await actorOfAccount(db, account) };
}
