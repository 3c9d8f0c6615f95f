/** Random entities, rows and changes. `SCHEMA_SEED=7 SCHEMA_RUNS=500` looks further. */
import fc from 'fast-check';
import { afterAll, expect, test } from 'vitest';
import { checkField } from '../../src/engine/contract/kinds';
import { derivedOf } from '../../src/engine/contract/storage';
import { derivedColumns } from '../../src/engine/server/store/derived';
import { keptCount } from '../../src/engine/server/store/kept-counts';
import { onPostgres } from '../support/environment';
import { Evolving } from '../support/evolving';

const SEED = Number(process.env.SCHEMA_SEED ?? 14);
const RUNS = Number(process.env.SCHEMA_RUNS ?? (onPostgres ? 12 : 40));

const project = await Evolving.open();
afterAll(() => project.close());

const WORDS = ['1', '2', '0', '007', '1.5', 'true', 'red', 'Red', 'Ёлка', "it's", '2030-03-01', 'a@b.co', '{"a":1}'];
const target = { type: 'integer', 'x-reference': 'tag' };

/**
 * Declarations, each with values in their stored form. The values overlap, so that many conversions succeed. Narrow
 * text has no "1": by way of a boolean it would come back as "true", which it could not hold.
 */
const SHAPES = [
  [{ type: 'string' }, WORDS],
  [{ type: 'string' }, ['1', '2']],
  [{ type: 'string', maxLength: 3 }, ['2', 'red', '1.5']],
  [{ type: 'string', format: 'multiline' }, ['1', 'two\nlines']],
  [{ type: 'string', format: 'email' }, ['a@b.co', 'Я@почта.рф']],
  [{ type: 'string', enum: ['red', 'green', '2'] }, ['red', 'green', '2']],
  [{ type: 'string', enum: ['red', '2'] }, ['red', '2']],
  [{ type: 'integer', enum: [1, 2] }, [1, 2]],
  [{ type: 'integer' }, [0, 1, 2, -5, 2 ** 53 - 1]],
  [{ type: 'integer', minimum: 0, maximum: 2 }, [0, 1, 2]],
  [{ type: 'number' }, [1, 2, 1.5, 1e21, 1 / 3]],
  [{ type: 'boolean' }, [true, false]],
  [{ type: 'string', format: 'date' }, ['2030-03-01', '1900-01-01']],
  [{ type: 'string', format: 'date-time' }, ['2030-03-01T00:00:00.000Z', '2030-03-01T10:20:30.400Z']],
  [{ type: 'array', items: { type: 'string' } }, ['["1"]', '["2","1"]', '["red"]']],
  [{ type: 'object' }, ['{"a":1}', '{}']],
  [target, [1, 2]],
  [{ type: 'array', items: target }, [[1], [2], [2, 1]]],
];

const pick = (items, at) => items[at % items.length];

const anyShape = fc.constantFrom(...SHAPES);
const anyChange = fc.record({
  what: fc.constantFrom(
    'retype',
    'retype',
    'retype',
    'rename',
    'add',
    'drop',
    'require',
    'unique',
    'renameEntity',
    'large',
  ),
  at: fc.nat(20),
  shape: anyShape,
});
const anyHistory = fc.record({
  shapes: fc.array(anyShape, { minLength: 2, maxLength: 5 }),
  rows: fc.array(fc.array(fc.option(fc.nat(20), { freq: 6 }), { minLength: 5, maxLength: 5 }), {
    minLength: 2,
    maxLength: 4,
  }),
  releases: fc.array(
    fc.record({
      changes: fc.array(anyChange, { minLength: 1, maxLength: 3 }),
      isSkipped: fc.boolean(),
      mends: fc.boolean(),
    }),
    { minLength: 2, maxLength: 4 },
  ),
});

const isList = ({ type }) => type === 'array';
const canBeUnique = ({ type, format }) => ['string', 'integer', 'number'].includes(type) && format !== 'multiline';

/** An entity's file. A field has a `key` that outlives its names, and none has a name twice. */
function filesOf({ names, fields, isLarge }) {
  const properties = fields.map(({ names: own, property, isUnique, mend }) => [
    own.at(-1),
    {
      ...property,
      'x-renamed-from': own.slice(0, -1),
      ...(isUnique && canBeUnique(property) && { 'x-unique': true }),
      ...(mend && { 'x-mend': mend }),
    },
  ]);
  const file = {
    'x-renamed-from': names.slice(0, -1),
    'x-resource': { large: isLarge },
    required: fields.filter(({ isRequired }) => isRequired).map((field) => field.names.at(-1)),
    properties: Object.fromEntries(properties),
  };
  return { tag: { properties: { title: { type: 'string' } } }, [names.at(-1)]: file };
}

function applyChange(model, { what, at, shape: [property] }, fresh) {
  const field = pick(model.fields, at);
  if (what === 'retype') field.property = property;
  if (what === 'rename') field.names.push(fresh);
  if (what === 'add') model.fields.push({ key: fresh, names: [fresh], property });
  if (what === 'drop' && model.fields.length > 1) model.fields.splice(model.fields.indexOf(field), 1);
  if (what === 'require') field.isRequired = true;
  if (what === 'unique') field.isUnique = true;
  if (what === 'renameEntity') model.names.push(fresh);
  if (what === 'large') model.isLarge = !model.isLarge;
}

/** What a stored value says, whatever its kind: yes is 1, a day is its midnight, and one thing is a list of one. */
function meaningOf(stored, property) {
  const items = isList(property) && typeof stored === 'string' ? JSON.parse(stored) : [stored ?? []].flat();
  return items.map((item) => ({ true: '1', false: '0' })[item] ?? String(item).replace('T00:00:00.000Z', ''));
}

async function everyRow(model) {
  const name = model.names.at(-1);
  return [...(await project.rows(name)), ...(await project.trashed(name))];
}

async function meanings(model) {
  const rows = await everyRow(model);
  const ofField = ({ names, property }) =>
    Object.fromEntries(rows.map((row) => [row.id, meaningOf(row[names.at(-1)], property)]));
  return Object.fromEntries(model.fields.map((field) => [field.key, ofField(field)]));
}

async function expectSound(model) {
  const { name, fields } = project.entities[model.names.at(-1)];
  const rows = await project.rows(name);
  for (const row of rows) expect(row).toMatchObject(derivedColumns(derivedOf(fields), row));
  expect(await keptCount(project.store.db, name)).toBe(rows.length);
  for (const field of fields.filter(({ implied }) => !implied)) {
    for (const { [field.name]: stored } of await everyRow(model)) {
      const value = ['json', 'textList'].includes(field.kind) && stored ? JSON.parse(stored) : stored;
      expect(checkField(field, value), `${field.name} holds ${stored}`).toHaveProperty('value');
    }
    const held = rows.flatMap((row) => (row[field.name] === null ? [] : [row[field.name]]));
    if (field.uniqueWithin) expect(new Set(held).size).toBe(held.length);
  }
}

/** The ids that a refusal names, by field. */
function blamed(message) {
  const ids = {};
  for (const [, field, listed] of message.matchAll(/^ {2}\w+\.(\w+) .*: ids? ([\d, ]+)$/gm))
    ids[field] = [...(ids[field] ?? []), ...listed.split(', ')];
  return ids;
}

test('every value survives a sequence of changes, or the start is refused with nothing changed', async () => {
  const seen = { upgraded: 0, refused: 0 };
  const property = fc.asyncProperty(anyHistory, async ({ shapes, rows, releases }) => {
    await project.reset();
    const fields = shapes.map(([declared], index) => ({ key: `f${index}`, names: [`f${index}`], property: declared }));
    const model = { names: ['item'], fields, isLarge: false };
    await project.upgrade(filesOf(model));
    await project.insert('tag', [{ title: 'A' }, { title: 'B' }]);
    const [deleted, ...live] = rows.map((picks) =>
      Object.fromEntries(
        shapes.map(([, values], at) => [`f${at}`, picks[at] === null ? null : pick(values, picks[at])]),
      ),
    );
    await project.insert('item', live);
    await project.putInTrash('item', { ...deleted, id: 99 });
    const expected = await meanings(model);
    let started = structuredClone(model);

    for (const [release, { changes, isSkipped, mends }] of releases.entries()) {
      for (const [index, change] of changes.entries()) applyChange(model, change, `n${release}x${index}`);
      project.generate(filesOf(model), { drops: 'all' });
      expect(project.generate(filesOf(model))).toBeUndefined();
      // An installation that misses a release meets several migrations at once.
      if (isSkipped && release < releases.length - 1) continue;

      const before = await project.dump();
      const refusal = await project.start().then(
        () => undefined,
        (error) => error,
      );
      seen[refusal ? 'refused' : 'upgraded'] += 1;
      if (refusal) {
        expect(refusal.message).toMatch(/^Stored rows break the new rules/);
        expect(await project.dump()).toEqual(before);
        // Either the rows that were named lose their value, as declared, or the field goes back to what it was.
        for (const [name, ids] of Object.entries(blamed(refusal.message))) {
          const field = model.fields.find(({ names }) => names.at(-1) === name);
          const former = started.fields.find(({ key }) => key === field.key);
          if (mends && former && !field.isRequired) {
            field.mend = { otherwise: null };
            for (const id of ids) expected[field.key][id] = [];
          } else Object.assign(field, { isRequired: false, isUnique: false, property: (former ?? field).property });
        }
        await project.upgrade(filesOf(model));
        for (const field of model.fields) delete field.mend;
      }
      const found = await meanings(model);
      for (const { key } of model.fields) {
        expected[key] ??= Object.fromEntries([...live.map((_, index) => index + 1), 99].map((id) => [id, []]));
        expect(found[key], key).toEqual(expected[key]);
      }
      await expectSound(model);
      started = structuredClone(model);
    }
  });
  await fc.assert(property, { seed: SEED, numRuns: RUNS, endOnFailure: true });
  expect(Math.min(seen.upgraded, seen.refused)).toBeGreaterThan(RUNS / 4);
}, 600_000);
