import { derivePassword } from '../../src/engine/contract/password';
import { nextMessage } from './outbox';

export const PASSWORD = 'Quiet-river-42';

let people = 0;

/** The sign-up fields of somebody new. */
export function newcomer(values = {}) {
  const email = values.email ?? `newcomer${++people}@example.org`;
  return { firstName: 'Анна', lastName: "O'Brien", email, password: derivePassword(email, PASSWORD), ...values };
}

/** Signs up and verifies, as a person would. */
export async function join(server, { query = '', ...values } = {}) {
  const person = newcomer(values);
  const { id } = await server.anonymous.create(`/user/signup${query}`, person);
  const { token } = await nextMessage(server, person.email, /Verify/);
  await server.anonymous.create('/verify-email', { token, password: person.password });
  return { ...person, id };
}

/** Lets time pass for the rows of one table. */
export const expire = (server, table) =>
  server.asSystem(({ db }) =>
    db
      .updateTable(table)
      .set({ expiresAt: new Date(Date.now() - 1000).toISOString() })
      .execute(),
  );

export const refusal = ({ status, body }) => `${status} ${body.message}`;
