import { derivePassword } from '../../../contract/password';
import { ROLE } from '../../../contract/roles';
import { SYSTEM } from '../../access/actor';
import type { BuiltIn } from '../../access/profiles';
import type { App } from '../../core/app';
import { write } from '../../core/work';
import { insertOne } from '../../resource/typed';
import type { Stored } from '../../store/database';
import { hashPassword } from '../session/passwords';

const PEOPLE: { profile: BuiltIn; roleId: Stored<'user'>['roleId']; firstName: string; lastName: string }[] = [
  { profile: 'administrator', roleId: ROLE.admin, firstName: 'Ada', lastName: 'Lindqvist' },
  { profile: 'editor', roleId: ROLE.admin, firstName: 'Emeka', lastName: 'Obi' },
  { profile: 'auditor', roleId: ROLE.admin, firstName: 'Anne-Marie', lastName: 'Roux' },
  { profile: 'client', roleId: ROLE.client, firstName: 'Carlos', lastName: 'Peña' },
  { profile: 'therapist', roleId: ROLE.therapist, firstName: 'Tamara', lastName: 'Volkova' },
];

export const demoEmail = (profile: BuiltIn): string => `${profile}@demo.example`;

/** Different for each demo folder, so that no default password exists. */
const demoPassword = (app: App): string => `Demo7!${app.keys.key('demo-password').toString('hex', 0, 4)}`;

export async function addDemoAccounts(app: App): Promise<void> {
  for (const { profile, ...person } of PEOPLE) {
    const email = demoEmail(profile);
    const passwordHash = await hashPassword(derivePassword(email, demoPassword(app)));
    await write({ app, actor: SYSTEM }, async (work) => {
      const { id } = await work.db
        .selectFrom('permissionProfile')
        .select('id')
        .where('builtIn', '=', profile)
        .executeTakeFirstOrThrow();
      const client = profile === 'client' ? await insertOne(work, 'client', { name: 'Riverside Clinic' }) : undefined;
      await insertOne(work, 'user', {
        ...person,
        email,
        passwordHash,
        profileId: id,
        clientId: client?.id,
        active: true,
      });
    });
  }
}

export const demoNotice = (app: App): string =>
  [
    `Demo accounts, all with the password ${demoPassword(app)}`,
    ...PEOPLE.map(({ profile }) => `  ${demoEmail(profile)}`),
  ].join('\n');
