/** A token is nobody: it owns no row, and makes itself no account to sign in with. */
import { forbidden, rulesFor, type Catalog, type Rules } from 'haven-console/server';
import { isToken } from './actor';

export const noPasswords = rulesFor('user', {
  authorize({ work, values }) {
    if (isToken(work.actor) && values.password) throw forbidden({ msg: 'PERSON_NEEDED', param: 'password' });
  },
});

/** For the rows that go with their person, who is the caller unless the create names another. */
export function noOwnRows({ entities, access }: Catalog): Rules[] {
  return Object.values(entities).flatMap(({ name: entity, fields }): Rules[] => {
    const owners = fields.filter(
      ({ reference }) => reference?.entity === access.accounts && reference.onDelete === 'cascade',
    );
    const beforeWrite: Rules['beforeWrite'] = ({ work, values, previous }) => {
      if (!previous && isToken(work.actor) && owners.every(({ name }) => !values[name]))
        throw forbidden('PERSON_NEEDED');
    };
    return owners.length > 0 ? [{ entity, beforeWrite, importsInSteps: true }] : [];
  });
}
