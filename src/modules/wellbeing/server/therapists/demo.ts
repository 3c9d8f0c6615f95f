import { ROLE } from 'haven-console/roles';
import { insertOne, write, type App } from 'haven-console/server';
import { asDemoAccount, demoPerson, updateDemoGroup } from '../../../identity/server';

export async function addDemoCaseloads(app: App): Promise<void> {
  const { actor: tamara } = await asDemoAccount(app, 'therapist');
  await write(await asDemoAccount(app, 'administrator'), async (work) => {
    const daniel = await insertOne(work, 'user', demoPerson('daniel', 'Daniel', 'Okafor', { roleId: ROLE.therapist }));
    await updateDemoGroup(work, 0, { therapistId: tamara.userId });
    await updateDemoGroup(work, 1, { therapistId: daniel.id });
  });
}
