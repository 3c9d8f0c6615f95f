import { expect, test } from 'vitest';
import { exportColumns, fieldsHeaded } from '../../src/engine/contract/sheet/columns';
import { catalog } from '../support/project';

const everything = {
  permissions: Object.fromEntries(Object.entries(catalog.modules).map(([name, { actions }]) => [name, actions])),
};

test.each(['en', 'ru'] as const)('every heading in %s is a label, and leads back to its field', (language) => {
  for (const entity of Object.values(catalog.entities)) {
    for (const { field, heading } of exportColumns(entity, everything, language)) {
      expect(heading.replace(/ \(\d\)$/, ''), entity.name).toBe(field.label[language]);
      expect(fieldsHeaded(entity)(heading), `${entity.name}: ${heading}`).toEqual([field]);
    }
  }
});

test("every heading with an API's name leads back to its field", () => {
  for (const entity of Object.values(catalog.entities)) {
    for (const { field, heading } of exportColumns(entity, everything))
      expect(fieldsHeaded(entity)(heading), `${entity.name}: ${heading}`).toEqual([field]);
  }
});

test.each(['en', 'ru'] as const)('no two fields of an entity share a label in %s', (language) => {
  for (const { name, fields } of Object.values(catalog.entities)) {
    const labels = fields.filter(({ internal }) => !internal).map(({ label }) => label[language]);
    expect(
      labels.filter((label, index) => labels.indexOf(label) !== index),
      name,
    ).toEqual([]);
  }
});
