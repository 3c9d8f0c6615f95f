import { randomUUID } from 'node:crypto';
import { daysFromNow, insertMany, insertOne, write, type App } from 'haven-console/server';
import { asDemoAccount } from '../../identity/server';

const HOSTS = ['front-desk', 'room-1', 'room-2'];

/** A license for each assignment: some full, some unused, one expired. */
export const fillDemo = async (app: App): Promise<void> =>
  write(await asDemoAccount(app, 'administrator'), async (work) => {
    const templates = await insertMany(work, 'licenseTemplate', [
      { name: 'Clinic', description: 'A year, with every feature.', attributes: '{"edition":"clinic","reports":true}' },
      { name: 'Trial', description: 'For an evaluation.', attributes: '{"edition":"trial","maxPatients":10}' },
    ]);
    const assignments = await work.db
      .selectFrom('client__softwareIds')
      .innerJoin('software', 'software.id', 'targetId')
      .select(['ownerId as clientId', 'software.id as softwareId'])
      .orderBy('ownerId')
      .orderBy('software.id')
      .execute();
    for (const [index, holder] of assignments.entries()) {
      const license = await insertOne(work, 'license', {
        ...holder,
        templateId: templates[index % 2]?.id,
        instanceLimit: index % 2 ? 3 : 10,
        expiryDate: daysFromNow(index === 2 ? -12 : 320 - index * 20).slice(0, 10),
      });
      const instances = HOSTS.slice(index % 4).map((host, place) => ({
        ...holder,
        licenseId: license.id,
        host,
        machineId: randomUUID().slice(0, 13),
        ipaddress: `198.51.100.${20 + place}`,
        status: 'active' as const,
      }));
      await insertMany(work, 'licenseInstance', instances);
    }
  });
