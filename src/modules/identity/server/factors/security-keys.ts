import {
  acceptValue,
  conflict,
  invalid,
  notFound,
  PlainList,
  write,
  type Handler,
  type Reader,
  type Stored,
} from 'haven-console/server';
import { answerChallenge, challengeOf, slotWithin } from './challenge';
import { changeFactors, enrolmentSlot, ownId } from './change';
import { demandPassword } from './password';
import { keep, take } from './pending';
import { keysOf } from './state';
import { authenticationOptions, registrationOptions, verifiedCounter, verifiedRegistration } from './webauthn';

/** Every token lists the keys, and has to fit in a header. */
const MAX_KEYS = 10;

const acceptName = (given: string): string =>
  acceptValue({ name: 'devicename', kind: 'text', required: true, maxLength: 40 }, given.trim()) as string;

async function findKey({ db }: Reader, userId: number, id: number): Promise<Stored<'securityKey'>> {
  const key = (await keysOf(db, userId)).find((candidate) => candidate.id === id);
  if (!key) throw notFound();
  return key;
}

async function keysWithRoom(reader: Reader): Promise<Stored<'securityKey'>[]> {
  const keys = await keysOf(reader.db, ownId(reader));
  if (keys.length >= MAX_KEYS) throw conflict({ msg: 'TOO_MANY_KEYS', args: { max: MAX_KEYS } });
  return keys;
}

const KEYS = new PlainList({ id: 'integer', devicename: 'text', createdAt: 'dateTime', lastUsedAt: 'dateTime' });

export const listKeys: Handler<'listKeys'> = async (call) => KEYS.page(call.query, await keysOf(call.db, ownId(call)));

export const startKey: Handler<'startKey'> = async (call) => {
  const registerRequest = await registrationOptions(call, await demandPassword(call), await keysWithRoom(call));
  await write(call, (work) => keep(work, enrolmentSlot(work, 'u2f'), registerRequest.challenge));
  return { registerRequest };
};

export const registerKey: Handler<'registerKey'> = async (call) => {
  const devicename = acceptName(call.body.devicename);
  const challenge = await write(call, (work) => take(work, enrolmentSlot(work, 'u2f')));
  if (!challenge) throw invalid('ENROLMENT_EXPIRED');
  const key = await verifiedRegistration(call, challenge, call.body.registerResponse);
  if (!key) throw invalid('INVALID_SECURITY_KEY');
  return write(call, async (work) => {
    if ((await keysWithRoom(work)).some(({ credentialId }) => credentialId === key.credentialId))
      throw conflict('KEY_ALREADY_REGISTERED');
    const row = { ...key, userId: ownId(work), devicename, createdAt: new Date().toISOString() };
    const { id } = await work.db.insertInto('securityKey').values(row).returning('id').executeTakeFirstOrThrow();
    return changeFactors(work, `Added security key #${id}`, { u2f: true });
  });
};

export const renameKey: Handler<'renameKey'> = (call) =>
  write(call, async (work) => {
    const { id } = await findKey(work, ownId(work), call.params.id);
    await work.db
      .updateTable('securityKey')
      .set({ devicename: acceptName(call.body.devicename) })
      .where('id', '=', id)
      .execute();
    return changeFactors(work, `Renamed security key #${id}`, {}, { isMailed: false });
  });

export const deleteKey: Handler<'deleteKey'> = async (call) => {
  const user = await demandPassword(call);
  return write(call, async (work) => {
    const { id } = await findKey(work, user.id, call.params.id);
    await work.db.deleteFrom('securityKey').where('id', '=', id).execute();
    const wasLast = (await keysOf(work.db, user.id)).length === 0;
    return changeFactors(work, `Deleted security key #${id}`, wasLast ? { u2f: false } : {});
  });
};

export const enableKeys: Handler<'enableKeys'> = async (call) => {
  const user = await demandPassword(call);
  return write(call, async (work) => {
    if ((await keysOf(work.db, user.id)).length === 0) throw conflict('NO_SECURITY_KEY');
    return changeFactors(work, 'Switched security keys on', { u2f: true });
  });
};

export const disableKeys: Handler<'disableKeys'> = async (call) => {
  await demandPassword(call);
  return write(call, (work) => changeFactors(work, 'Switched security keys off', { u2f: false }));
};

export const askForKey: Handler<'askForKey'> = async (call) => {
  const challenge = await challengeOf(call, call.body.token, 'u2f');
  const authRequest = await authenticationOptions(call, await findKey(call, challenge.user.id, call.body.deviceid));
  await write(call, (work) => keep(work, slotWithin(challenge, 'u2f'), authRequest.challenge));
  return { authRequest, data: { authRequest } };
};

export const signInWithKey: Handler<'signInWithKey'> = async (call) => {
  const { token, deviceId, authResponse } = call.body;
  const challenge = await challengeOf(call, token, 'u2f');
  return answerChallenge(call, challenge, {
    proof: 'a security key',
    refusal: 'INVALID_SECURITY_KEY',
    async check(work) {
      const key = await findKey(work, challenge.user.id, deviceId);
      const asked = await take(work, slotWithin(challenge, 'u2f'));
      const counter = asked ? await verifiedCounter(call, asked, authResponse, key) : undefined;
      if (counter === undefined) return false;
      const used = { counter, lastUsedAt: new Date().toISOString() };
      await work.db.updateTable('securityKey').set(used).where('id', '=', key.id).execute();
      return true;
    },
  });
};
