import { expect, test } from 'vitest';
import description from '../src/generated/openapi.json';
import { breakingChanges } from './breaking-changes';

function after(change) {
  const changed = structuredClone(description);
  const { EmotionUpdate: sent, EmotionRecord: answered, Failure: failure } = changed.components.schemas;
  change({ paths: changed.paths, list: changed.paths['/api/v1/emotion'].get, sent, answered, failure });
  return breakingChanges(description, changed);
}

test.each([
  ['GET /api/v1/emotion is gone', ({ paths }) => delete paths['/api/v1/emotion']],
  ['now needs administrator', ({ list }) => (list['x-permission'] = 'administrator')],
  ['parameters.q is gone', ({ list }) => (list.parameters = list.parameters.filter(({ name }) => name !== 'q'))],
  ['parameters now requires on', ({ list }) => list.parameters.push({ name: 'on', in: 'query', required: true })],
  ['no longer takes DESC', ({ list }) => (list.parameters.find(({ name }) => name === 'order').schema.enum = ['ASC'])],
  ['.title has a lower maxLength', ({ sent }) => (sent.properties.title.maxLength = 39)],
  ['.title has a new pattern', ({ sent }) => (sent.properties.title.pattern = '^x')],
  ['.description no longer takes null', ({ sent }) => (sent.properties.description.type = 'string')],
  ['now requires description', ({ sent }) => (sent.required = ['description'])],
  ['.rows[].title is gone', ({ answered }) => delete answered.properties.title],
  ['.response.id may now be string', ({ answered }) => (answered.properties.id.type = 'string')],
  ['.response may now lack id', ({ answered }) => (answered.required = [])],
  ['A failure.errors is gone', ({ failure }) => delete failure.properties.errors],
])('finds: %s', (finding, change) => {
  expect(after(change)).toContainEqual(expect.stringContaining(finding));
});

test('what only adds or allows more breaks nothing', () => {
  const findings = after(({ paths, list, sent, answered }) => {
    paths['/api/v1/mood'] = { get: list };
    list.parameters.push({ name: 'mood', in: 'query', schema: { type: 'string' } });
    sent.properties.title.maxLength = 80;
    sent.properties.mood = answered.properties.mood = { type: 'string' };
    answered.required.push('mood');
  });
  expect(findings).toEqual([]);
});

test('an answer that is made of parts is judged as a whole', () => {
  const answering = (schema) => ({
    paths: { '/a': { get: { responses: { 200: { content: { json: { schema } } } } } } },
  });
  const having = (name) => ({ type: 'object', required: [name], properties: { [name]: { type: 'string' } } });
  const inParts = answering({ allOf: [having('id'), having('title')] });
  expect(breakingChanges(answering(having('id')), inParts)).toEqual([]);
  expect(breakingChanges(inParts, answering(having('id')))).toContain('GET /a answer json.title is gone');
});
