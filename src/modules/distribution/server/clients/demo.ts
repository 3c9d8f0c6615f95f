import { ROLE } from 'haven-console/roles';
import { insertOne, updateOne, write, type App } from 'haven-console/server';
import { asDemoAccount, demoPerson, updateDemoGroup } from '../../../identity/server';

export async function addDemoClients(app: App): Promise<void> {
  const { actor: carlos } = await asDemoAccount(app, 'client');
  await write(await asDemoAccount(app, 'administrator'), async (work) => {
    const riverside = await insertOne(work, 'client', { name: 'Riverside Clinic' });
    const northwind = await insertOne(work, 'client', { name: 'Northwind Health' });
    await updateOne(work, 'user', carlos.userId as number, { clientId: riverside.id });
    await updateDemoGroup(work, 0, { clientId: riverside.id });
    await updateDemoGroup(work, 1, { clientId: northwind.id });
    await insertOne(
      work,
      'user',
      demoPerson('greta', 'Greta', 'Nilsson', { roleId: ROLE.client, clientId: northwind.id }),
    );
  });
}
