import type { Figure } from '../figure';
import { entityNamed } from './catalog';
import { THERAPIST } from './installations';
import { plainSql } from './list-cases';
import { requestsPerSecond } from './load';
import { readJson, sideBySide } from './measure';
import { signIn, type Started } from './server';

let taught = 0;

/** Returns the address at which the bare server runs these statements. */
export async function teach(bare: Started, statements: string[]): Promise<string> {
  const url = `${bare.url}/${++taught}`;
  await fetch(url, {
    method: 'PUT',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify(statements),
  });
  return url;
}

/** A page of users takes five statements. The second figure shows the cost against its three main ones alone. */
export async function manyReaders(server: Started, bare: Started): Promise<Figure[]> {
  const { token, userData: therapist } = await signIn(server, THERAPIST);
  const user = entityNamed('user');
  const url = `${server.url}${user.calls.list?.path}`;
  const { rows } = (await readJson<{ response: { rows: { id: number }[] } }>(url, token)).response;
  const ids = rows.map(({ id }) => id).join();
  const where = `t.id in (select id from "user" where id = ${therapist.id} or "therapistId" = ${therapist.id})`;
  const main = [
    ...plainSql(user, { where }),
    `select id, "firstName", "lastName" from "user" where id = ${therapist.id}`,
  ];
  const details = [
    `select "ownerId", "targetId" from "user__softwareIds" where "ownerId" in (${ids}) order by id`,
    `select "userId", otp, sms, u2f, "defaultMethod" from "secondFactor" where "userId" in (${ids})`,
  ];
  async function against(name: string, statements: string[]): Promise<Figure> {
    const plain = await teach(bare, statements);
    const samples = await sideBySide(
      7,
      () => requestsPerSecond(url, token),
      () => requestsPerSecond(plain),
    );
    return {
      name: `50 readers of a therapist's users, against a bare route ${name}`,
      unit: 'a second',
      ...samples,
    };
  }
  return [
    { ...(await against('with the same SQL', [...main, ...details])), atLeast: 0.6 },
    await against('without platforms and second factors', main),
  ];
}
