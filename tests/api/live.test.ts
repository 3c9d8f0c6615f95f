import { entityNamed } from '../support/project';
import { expect, test } from 'vitest';
import { circlesOfActor, circlesOfRows } from '../../src/engine/server/access/audience';
import { scopeCondition } from '../../src/engine/server/access/scope';
import { scopedEntities } from '../../src/engine/server/features/live/departures';
import { everyRow } from '../../src/engine/server/resource/read';
import { actorOfAccount } from '../../src/modules/identity/server/session/accounts';
import { signIn } from '../support/api';
import { serverForFile } from '../support/server';
import { socketOf } from '../support/socket';

const server = await serverForFile({}, { demo: true });
const PATIENT = { timeout: 20_000 };

test('the audience of every row is exactly those whose scope takes it in', async () => {
  const { db } = server.app.store;
  const accounts = await db.selectFrom('user').selectAll().execute();
  const actors = await Promise.all(accounts.map((account) => actorOfAccount({ app: server.app, db }, account)));
  const limited = actors.filter(({ scope }) => scope !== 'all');
  expect(new Set(limited.map(({ scope }) => scope)).size).toBe(3);
  for (const { name } of scopedEntities(server.app.catalog)) {
    const entity = entityNamed(name);
    const rows = await everyRow(db, entity).selectAll().orderBy('id').execute();
    const circles = await circlesOfRows(server.app, entity, rows);
    for (const actor of limited) {
      const reached = await everyRow(db, entity)
        .select('id')
        .where(scopeCondition({ app: server.app, actor }, entity))
        .orderBy('id')
        .execute();
      const told = rows.filter((_row, index) => circlesOfActor(actor).some((own) => circles[index].includes(own)));
      expect(
        told.map(({ id }) => ({ id })),
        `${name} for ${actor.name}`,
      ).toEqual(reached);
    }
  }
});

test('a change names its rows, and whoever loses a person is told of all that is theirs', async () => {
  const [admin, former, next] = [
    await server.signInAs('administrator'),
    await server.signInAs('therapist'),
    await server.signInAs('therapist'),
  ];
  const user = await server.signInAs('user', { therapistId: former.user.id });
  const lines = await Promise.all([former, next, await signIn(server.url, user)].map((one) => socketOf(server, one)));
  const heard = (entity) =>
    lines.map((line) => line.ofType('LIST_CHANGED').findLast(({ data }) => data.entity === entity)?.data);

  const { id } = await user.create('/journal-entries', { emotion: 'Joy' });
  const named = { entity: 'journalEntry', ids: [id] };
  await expect.poll(() => heard('journalEntry'), PATIENT).toEqual([named, undefined, named]);

  await admin.put(`/user/${user.user.id}`, { therapistId: next.user.id });
  await expect.poll(() => heard('journalEntry'), PATIENT).toEqual(Array(3).fill({ entity: 'journalEntry' }));
  await expect
    .poll(() => heard('user').map((data) => data?.ids.includes(user.user.id)), PATIENT)
    .toEqual([true, true, true]);

  await user.delete(`/journal-entries/${id}`);
  await expect.poll(() => heard('journalEntry'), PATIENT).toEqual([{ entity: 'journalEntry' }, named, named]);
});
