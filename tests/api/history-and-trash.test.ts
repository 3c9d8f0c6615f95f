import { describe, expect, test } from 'vitest';
import { form } from '../support/api';
import { picture } from '../support/media';
import { serverForFile } from '../support/server';

const server = await serverForFile();
const { admin } = server;
const editor = await server.signInAs('editor');

const historyOf = async (path, caller = admin) => (await caller.get(`/history/${path}`)).response;
const trashOf = async (entity, caller = admin) => (await caller.get(`/trash/${entity}`)).response.rows;
const restore = (entity, id, caller = admin) => caller.post(`/trash/${entity}/${id}/restore`);

describe("a record's history", () => {
  test('tells who changed what and when, to anyone who may read the record', async () => {
    const [joy, fear] = [
      await admin.create('/emotion', { title: 'Joy' }),
      await admin.create('/emotion', { title: 'Fear' }),
    ];
    const { id } = await admin.create('/second-emotion', { title: 'Calm', emotionId: joy.id });
    const changed = (await editor.put(`/second-emotion/${id}`, { title: 'Tense', emotionId: fear.id })).response;
    const { entries, updatedAt } = await historyOf(`secondEmotion/${id}`, editor);
    expect(updatedAt).toBe(changed.updatedAt);
    expect(entries).toMatchObject([
      {
        action: 'update',
        user: 'Sam editor',
        at: expect.stringMatching(/Z$/),
        changes: [
          { field: 'title', before: { title: 'Calm' }, after: { title: 'Tense' } },
          {
            field: 'emotionId',
            before: { emotionId: joy.id, emotion: { title: 'Joy' } },
            after: { emotion: { title: 'Fear' } },
          },
        ],
      },
      { action: 'create', user: 'Haven Administrator' },
    ]);
    expect((await (await server.signInAs('auditor')).get(`/history/secondEmotion/${id}`)).status).toBe(403);
    expect((await admin.get('/history/secondEmotion/999')).status).toBe(404);
    expect((await admin.get('/history/keyring/1')).status).toBe(404);
  });

  test('comes in pages', async () => {
    const { id } = await admin.create('/video', { title: '0' });
    for (let step = 1; step <= 51; step++) await admin.put(`/video/${id}`, { title: String(step) });
    const first = await historyOf(`video/${id}`);
    const rest = await historyOf(`video/${id}?before=${first.next}`);
    expect([first.entries.length, rest.next]).toEqual([50, undefined]);
    expect(rest.entries.map(({ changes }) => changes[0].after.title)).toEqual(['1', '0']);
  });

  test('holds no health text or secret, and stays within scope', async () => {
    const [writer, other] = [await server.signInAs('user'), await server.signInAs('user')];
    const { id } = await writer.create('/journal-entries', { emotion: 'Joy' });
    await writer.put(`/journal-entries/${id}`, { emotion: 'Shame' });
    expect((await historyOf(`journalEntry/${id}`, writer)).entries[0].changes).toEqual([{ field: 'emotion' }]);
    expect((await other.get(`/history/journalEntry/${id}`)).status).toBe(404);
    expect(JSON.stringify(await historyOf(`user/${writer.user.id}`))).not.toMatch(/passwordHash|argon2/);
  });

  test('forgets the name of an erased person, as the trash does', async () => {
    const leaver = await server.signInAs('editor', { firstName: 'Zebulon' });
    const [kept, dropped] = [
      await leaver.create('/perception', { title: 'Kept' }),
      await leaver.create('/perception', { title: 'Dropped' }),
    ];
    await leaver.delete(`/perception/${dropped.id}`);
    const shown = async () => JSON.stringify([await historyOf(`perception/${kept.id}`), await trashOf('perception')]);
    expect((await shown()).match(/Zebulon/g)).toHaveLength(2);
    await admin.delete(`/user/${leaver.user.id}`);
    expect(await shown()).not.toContain('Zebulon');
    expect(await trashOf('user')).toEqual([]);
    expect((await restore('perception', dropped.id)).status).toBe(200);
  });
});

describe('the trash', () => {
  test('gives a record back under its id, with its file, creator and history', async () => {
    const lake = await admin.create('/gallery', form({ title: 'Lake', image: await picture() }));
    await editor.delete(`/gallery/${lake.id}`);
    const [entry] = await trashOf('gallery');
    expect(entry).toMatchObject({ id: lake.id, title: 'Lake', deletedBy: 'Sam editor' });
    expect(Date.parse(entry.keptUntil) - Date.parse(entry.deletedAt)).toBe(30 * 24 * 3600 * 1000);

    expect((await restore('gallery', lake.id, editor)).status).toBe(200);
    const [restored] = (await admin.get('/gallery?q=lake')).response.rows;
    expect(restored).toMatchObject({
      id: lake.id,
      creator: lake.creator,
      createdAt: lake.createdAt,
      imageInfo: { sha256: lake.imageInfo.sha256 },
    });
    expect((await (await fetch(restored.image)).arrayBuffer()).byteLength).toBe(lake.imageInfo.size);
    expect((await historyOf(`gallery/${lake.id}`)).entries.map(({ action }) => action)).toEqual([
      'restore',
      'delete',
      'create',
    ]);
    expect((await restore('gallery', lake.id)).body.message).toBe('NOT_IN_TRASH');
    expect((await admin.create('/gallery', { title: 'Next' })).id).toBeGreaterThan(lake.id);
  });

  test('explains a clash and a missing parent', async () => {
    const pride = await admin.create('/emotion', { title: 'Pride' });
    const seen = await admin.create('/second-emotion', { title: 'Seen', emotionId: pride.id });
    await admin.delete(`/second-emotion/${seen.id}`);
    await admin.delete(`/emotion/${pride.id}`);
    await admin.create('/emotion', { title: 'PRIDE' });
    const refusal = async (entity, id) => (await restore(entity, id)).body;
    expect(await refusal('secondEmotion', seen.id)).toMatchObject({
      status: 409,
      errors: [{ msg: 'RESTORE_PARENT_IN_TRASH', args: { name: 'Pride' } }],
    });
    expect(await refusal('emotion', pride.id)).toMatchObject({
      status: 409,
      errors: [{ msg: 'RESTORE_CLASH', param: 'title', args: { value: 'Pride' } }],
    });
    await admin.delete(`/trash/emotion/${pride.id}`);
    expect((await refusal('secondEmotion', seen.id)).message).toBe('RESTORE_PARENT_GONE');
  });

  test('brings back what went with a parent, but not what was deleted before it', async () => {
    const client = await admin.create('/client', { name: 'Clinic' });
    const add = (ipaddress) => admin.create('/white-listed-ip', { clientId: client.id, ipaddress });
    const [earlier, along] = [await add('192.0.2.1'), await add('192.0.2.2')];
    await admin.delete(`/white-listed-ip/${earlier.id}`);
    await admin.delete(`/client/${client.id}`);
    expect((await restore('client', client.id)).status).toBe(200);
    expect((await admin.get(`/white-listed-ip/client/${client.id}`)).response.rows).toMatchObject([{ id: along.id }]);

    const member = await server.signInAs('client', { clientId: client.id });
    expect([await trashOf('whitelistedIp'), await trashOf('whitelistedIp', member)]).toMatchObject([
      [{ id: earlier.id }],
      [],
    ]);
    expect((await restore('whitelistedIp', earlier.id, member)).status).toBe(404);
    expect((await member.get('/trash/emotion')).status).toBe(403);
  });

  test('lets go of a record and its file when asked to, and of any after 30 days', async () => {
    const storedFiles = async () => (await server.app.store.db.selectFrom('storedFile').select('key').execute()).length;
    const before = await storedFiles();
    const [one, old] = [
      await admin.create('/gallery', form({ title: 'One', image: await picture() })),
      await admin.create('/gallery', { title: 'Old' }),
    ];
    for (const { id } of [one, old]) await admin.delete(`/gallery/${id}`);
    expect((await admin.delete(`/trash/gallery/${one.id}`)).status).toBe(200);
    expect(await storedFiles()).toBe(before);
    const deletedAt = new Date(Date.now() - 31 * 24 * 3600 * 1000).toISOString();
    await server.asSystem(({ db }) => db.updateTable('trash').set({ deletedAt }).where('title', '=', 'Old').execute());
    expect([await trashOf('gallery'), (await restore('gallery', old.id)).status]).toEqual([[], 404]);
  });
});
