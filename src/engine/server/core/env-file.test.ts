import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { readEnvFile } from './env-file';

const folder = mkdtempSync(join(tmpdir(), 'haven-env-'));
afterAll(() => rmSync(folder, { recursive: true }));

function read(content) {
  writeFileSync(join(folder, '.env'), content);
  return readEnvFile(join(folder, '.env'), ['PORT', 'GROUP_NAME']);
}

test.each([
  ['with a mark and CRLF', '\uFEFFGROUP_NAME=Гавань\r\nPORT=80\r\n'],
  ['with comments, quotes and spaces', '# ours\nexport GROUP_NAME = "Гавань" # a name\n\nPORT=80 # a port\nnot ours'],
])('a file %s is read', (_name, content) => expect(read(content)).toEqual({ GROUP_NAME: 'Гавань', PORT: '80' }));

test('a file that is not UTF-8 is refused with that cause', () =>
  expect(() => read(Buffer.from('\uFEFFPORT=80', 'utf16le'))).toThrow('could not be read as UTF-8'));

test('a # in quotes is text', () => expect(read(`GROUP_NAME='No#1'`).GROUP_NAME).toBe('No#1'));

test.each([
  ['GROUP_NAME=No#1', '.env:2: GROUP_NAME holds a #'],
  ['GROUP_NAME=“Haven”', 'straight quotes'],
  ['GROUP_NAME="Haven', 'straight quotes'],
  ['port=80', 'must be written as PORT=value'],
  ['PORT 80', 'must be written as PORT=value'],
  ['set PORT=80', 'must be written as PORT=value'],
])('%s is refused, not misread', (line, message) => expect(() => read(`# first\n${line}`)).toThrow(message));
