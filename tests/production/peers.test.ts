import { project } from '../../src/generated/project';
import { expect, onTestFinished } from 'vitest';
import { closeApp, openApp } from '../../src/engine/server/core/app';
import { readSettings } from '../../src/engine/server/core/settings';
import { cableTo } from '../support/cable';
import { emptyOn, eventually, testOn } from '../support/installations';

/** Two apps on one database. The first reaches it through a cable. */
async function pair() {
  const shared = { ...(await emptyOn('postgres')), LOG_LEVEL: 'silent' };
  const cable = await cableTo(shared.DATABASE_URL);
  const apps = await Promise.all(
    [cable.url, shared.DATABASE_URL].map((DATABASE_URL) =>
      openApp({ ...project, features: [] }, readSettings(project, { ...shared, DATABASE_URL })),
    ),
  );
  onTestFinished(() => Promise.all(apps.map((app) => app.jobs.stop().then(() => closeApp(app)))));
  return [...apps, cable];
}

function heardBy(app, topic) {
  const heard = [];
  app.bus.subscribe(topic, (message) => heard.push(message));
  return heard;
}

testOn('postgres')('messages of any size reach each server once and in order, and nothing forged does', async () => {
  const [a, b] = await pair();
  const [here, there] = [heardBy(a, 'note'), heardBy(b, 'note')];
  const notes = ['same', 'same', 'я 😊'.repeat(10_000), 'last'];
  a.peers.tell(JSON.stringify(['note', 'forged']));
  for (const note of notes) a.bus.publish('note', note);
  await eventually(() => expect(there).toEqual(notes));
  b.bus.publish('note', 'reply');
  await eventually(() => expect(here).toEqual([...notes, 'reply']));
});

testOn('postgres')('a server that was cut off sends what it could not, and takes every cache for stale', async () => {
  const [a, b, cable] = await pair();
  const [notes, changes] = [heardBy(b, 'note'), heardBy(a, 'changed')];
  cable.pull();
  await eventually(() => expect(a.peers.isConnected).toBe(false));
  a.bus.publish('note', 'late');
  cable.plug();
  await eventually(() => expect(notes).toEqual(['late']));
  expect(changes).toContainEqual({ entity: 'ipFilter', action: 'update' });
});

testOn('postgres')('a job runs on one server at a time, and is taken over from one that vanishes', async () => {
  const [a, b, cable] = await pair();
  const began = [];
  let finish;
  const stuck = new Promise((resolve) => (finish = resolve));
  onTestFinished(() => finish());
  const job = (name, run) => ({ name, everySeconds: 3600, run });
  a.jobs.start(a, [job('mail', () => (began.push('a'), stuck))]);
  await eventually(() => expect(began).toEqual(['a']));

  b.jobs.start(b, [job('mail', async () => void began.push('b')), job('other', async () => undefined)]);
  await b.jobs.wake('other');
  expect(began).toEqual(['a']);
  cable.pull();
  await eventually(() => expect(began).toEqual(['a', 'b']));
});
