import { therapistUsers } from 'haven-console/client';
import { ROLE } from 'haven-console/roles';
import { confirm, entityNamed, hasStatus, t, titleOf } from 'haven-console/web';
import type { User } from '../../../identity/web';

const NAMED = 10;

/** The names of a therapist's first users, and how many more there are. Empty if there are none. */
export async function namesOfUsers(therapistId: number): Promise<string> {
  const answer = await therapistUsers({ therapistId, size: NAMED }).catch((error: unknown) => {
    if (!hasStatus(error, 404)) throw error;
  });
  const { rows = [], count = 0 } = answer?.response ?? {};
  const names = rows.map(({ userDetail }) => titleOf(entityNamed('user'), userDetail)).join(', ');
  return count > rows.length ? t('THERAPIST.AND_MORE', { names, count: count - rows.length }) : names;
}

/** A therapist who is given another role loses their users. */
export async function askBeforeRelease<Values extends { roleId?: unknown }>(
  values: Values,
  record?: User,
  count?: number,
): Promise<Values | false> {
  if (Number(values.roleId ?? ROLE.therapist) === ROLE.therapist) return values;
  if (count)
    return (
      (await confirm({
        title: t('THERAPIST.RELEASE_ALL_TITLE'),
        body: t('THERAPIST.RELEASE_ALL_BODY'),
        danger: true,
      })) && values
    );
  if (record?.roleId !== ROLE.therapist) return values;
  const names = await namesOfUsers(record.id);
  const name = titleOf(entityNamed('user'), record);
  const question = { title: t('THERAPIST.RELEASE_TITLE'), name, body: t('THERAPIST.RELEASE_BODY', { names }) };
  return (!names || (await confirm({ ...question, danger: true }))) && values;
}
