/** Every call of a feature, with each of its inputs spoilt in turn. An entity's fields have field-kinds.test.ts. */
import { ifListed, operations } from '../support/project';
import { project } from '../../src/generated/project';
import { expect, test } from 'vitest';
import { bodySchema } from '../../src/engine/server/http/description';
import { form } from '../support/api';
import { serverForFile } from '../support/server';
import { customerOf } from '../support/vendor';

const server = await serverForFile();
const caller = await server.signInAs('administrator');
const { machine } = await customerOf(server.url, caller);
await caller.create('/journal-entries', { emotion: 'Joy' });
await caller.create('/chat', { memberIds: [server.admin.user.id] });

/** JSON can make an object that cannot be turned into text. */
const NO_TEXT = { toString: 1 };
const IN_ADDRESS = ['', '-1', '9007199254740991', '1e400', '%00', 'constructor'];
const IN_BODY = [null, '', ' ', false, -1, 2 ** 53 - 1, 'constructor', [null], [2 ** 53 - 1], NO_TEXT];
const LIST_PARAMETERS = ['q', 'sort', 'page', 'id', 'status', 'queryOptions'];

const BY_NAME = { email: 'someone@example.org', password: 'a'.repeat(128), entity: 'user', list: 'user' };

function plausible(name, { type, enum: options }) {
  const byType = { integer: 1, boolean: true, array: [1], object: {}, string: 'text' };
  return BY_NAME[name] ?? options?.[0] ?? byType[[type].flat()[0]];
}

function* spoilt(operation) {
  const { properties = {}, required = [] } = bodySchema(project.description, operation) ?? {};
  const body = operation.requestBody && Object.fromEntries(required.map((n) => [n, plausible(n, properties[n])]));
  const needed = operation.parameters.filter((parameter) => parameter.required);
  const address = (changed = {}) => {
    const values = {
      ...Object.fromEntries(needed.map((one) => [one.name, plausible(one.name, one.schema)])),
      ...changed,
    };
    const query = Object.keys(values).filter((name) => !operation.path.includes(`{${name}}`));
    const path = operation.path.replace('/api/v1', '').replace(/\{(\w+)\}/g, (_, name) => values[name] || 0);
    return `${path}?${query.map((name) => `${name}=${values[name]}`).join('&')}`;
  };
  for (const { name } of operation.parameters) for (const value of IN_ADDRESS) yield [address({ [name]: value }), body];
  if (body) for (const whole of [undefined, null, [], 'text']) yield [address(), whole];
  for (const name of Object.keys(properties)) {
    for (const value of IN_BODY) yield [address(), { ...body, [name]: value }];
    if (operation.requestBody.content['multipart/form-data']) yield [address(), form({ ...body, [name]: '' })];
  }
  if (!properties.parameters) return;
  for (const name of LIST_PARAMETERS)
    for (const entity of ['user', 'whitelistedIp']) yield [address(), { entity, parameters: { [name]: NO_TEXT } }];
}

test('no spoilt input is answered with a fault of the server', { timeout: 180_000 }, async () => {
  const faults = [];
  for (const operation of operations.filter((one) => !one['x-entity'])) {
    const sender = operation['x-permission'] === 'apiKey' ? machine : caller;
    for (const [address, body] of spoilt(operation)) {
      const { status } = await sender.request(operation.method, address, body);
      if (status >= 500) faults.push(`${operation.method} ${address} ${JSON.stringify(body)}`);
    }
  }
  expect(faults).toEqual([]);
  // Or the calls would have been refused before their input was looked at.
  expect((await caller.get('/permissions')).status).toBe(200);
});

test('an id that is missing or no number is named as on an entity’s own calls', async () => {
  const answers = [
    caller.put('/client/api-key/abc'),
    caller.get('/client/abc'),
    ...ifListed('scans', '/download-report').map((path) => caller.get(path)),
  ];
  expect((await Promise.all(answers)).map(({ body }) => body.message)).toEqual([
    'ID_NOT_A_NUMBER',
    'ID_NOT_A_NUMBER',
    ...ifListed('scans', 'ID_NOT_PROVIDED'),
  ]);
});
