import { updateOne, write, type App } from 'haven-console/server';
import { ROLE } from 'haven-console/roles';
import { asDemoAccount } from '../../identity/server';

/** Spreads some of the sample users over the sample programs. */
export const addDemoPlatformUsers = async (app: App): Promise<void> =>
  write(await asDemoAccount(app, 'administrator'), async (work) => {
    const programs = await work.db.selectFrom('software').select('id').orderBy('id').execute();
    const users = await work.db.selectFrom('user').select('id').where('roleId', '=', ROLE.user).limit(12).execute();
    for (const [index, user] of users.entries()) {
      const softwareIds = programs.filter((_, place) => index % (place + 1) === 0).map(({ id }) => id);
      await updateOne(work, 'user', user.id, { softwareIds });
    }
  });
