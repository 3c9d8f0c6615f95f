import { derivePassword } from '../../src/engine/contract/password';
import { ADMIN, signIn } from './api';

let made = 0;

/** The fields of an account that works at once. */
export function person(values = {}) {
  const email = values.email ?? `person${process.pid}-${++made}@example.org`;
  const password = derivePassword(email, ADMIN.password);
  return { firstName: 'Sam', lastName: `Number${made}`, email, password, active: true, ...values };
}

/** Has `admin` create an account, and signs it in. */
export async function addAccount(server, admin, values) {
  const { email } = await admin.create('/user', person(values));
  return signIn(server.url, { email, password: ADMIN.password });
}

export const builtInProfile = async (admin, name) =>
  (await admin.get(`/permission-profile?builtIn=${name}`)).response.rows[0];

/** An account of the admin role, with a profile of its own. */
export async function accountWith(server, admin, profile, values = {}) {
  const { id } = await admin.create('/permission-profile', { name: `Custom ${process.pid}-${++made}`, ...profile });
  return { ...(await addAccount(server, admin, { roleId: 2, profileId: id, ...values })), profileId: id };
}

/** A failure as `<status> <key>`, and a success as `200`. */
export const outcome = ({ status, body }) => (status === 200 ? '200' : `${status} ${body.message}`);
