import { expect, test, vi } from 'vitest';
import { isFileField, isWritable } from '../../src/engine/contract/catalog';
import { isEmpty } from '../../src/engine/contract/kinds/kind';
import { draftOf, problemWith, valueOf } from '../../src/engine/web/resource/form/drafts';
import { mergeLinks } from '../../src/engine/web/resource/form/merge-links';
import { labellerOf } from '../../src/engine/web/resource/kinds/choice-labels';
import { editors } from '../../src/engine/web/resource/kinds/editors';
import { catalog } from '../support/project';
import '../support/started-console';

const label = { en: 'x', ru: 'x' };
const HALF_TYPED = [
  '05/01/',
  '05/01/2027 10:',
  '/01/2027 10:30',
  '31/02/2027',
  '10:30',
  '-',
  ',',
  '1e',
  '+',
  '@',
  '{',
  'null',
  '[]',
];

test('no kind, and no field of any entity, takes something typed for nothing', async () => {
  const fields = [
    ...Object.keys(editors).map((kind) => ({ name: kind, kind, label })),
    ...Object.values(catalog.entities).flatMap((entity) => entity.fields.filter(isWritable)),
  ].filter((field) => !isFileField(field) && typeof draftOf(field, undefined) === 'string');
  expect(fields.length).toBeGreaterThan(80);
  const swallowed = [];
  for (const field of fields) {
    const isFreeText = ['text', 'longText', 'markdown'].includes(field.kind);
    for (const typed of HALF_TYPED.map((text) => (field.kind === 'time' && text === '10:30' ? '10:3' : text))) {
      const isAccepted = !(await problemWith(field, typed));
      if (isAccepted && (!isFreeText || isEmpty(valueOf(field, typed)))) swallowed.push(`${field.name}: ${typed}`);
    }
  }
  expect(swallowed).toEqual([]);
});

test.each([
  ['05/01/2027 10:30', '2027-01-05T15:30:00.000Z'],
  ['5.1.2027, 9.05', '2027-01-05T14:05:00.000Z'],
  ['05012027 1030', '2027-01-05T15:30:00.000Z'],
  ['2027-01-05T10:30', '2027-01-05T15:30:00.000Z'],
  ['05/01/2027', '2027-01-06T04:59:59.999Z'],
  ['05/01/2027 24:00', undefined],
  ['05/01/2027 10:61', undefined],
  ['05/01/2027 10', undefined],
  ['14/03/2027 02:30', undefined],
])('in New York, the date and time %s is %s', async (typed, instant) => {
  vi.stubEnv('TZ', 'America/New_York');
  const field = { name: 'at', kind: 'dateTime', label };
  expect((await problemWith(field, typed)) ? undefined : valueOf(field, typed)).toBe(instant);
  vi.unstubAllEnvs();
});

test('no two records of any entity have one label in a picker', () => {
  for (const entity of Object.values(catalog.entities)) {
    const twins = [1, 2].map((id) => ({ id, ...Object.fromEntries(entity.title.map((name) => [name, 'Same'])) }));
    expect(new Set(twins.map(labellerOf(entity, twins))).size, entity.name).toBe(2);
  }
});

test("one's own additions and removals are applied to what a colleague has stored", () => {
  expect(mergeLinks([1, 2, 3], [2, 3, 4, 6], [1, 2, 5, 6])).toEqual([2, 4, 6, 5]);
});
