import Database from 'better-sqlite3';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createTextIndex } from './text-index';

const WORDS = ['ada', 'bob', 'eve', 'one'];
const texts = fc.array(
  fc.subarray(WORDS).map((words) => words.join(' ')),
  { minLength: 8, maxLength: 8 },
);

test('statements that change several rows leave each with its new words alone in the index', () => {
  const rounds = fc.array(texts, { minLength: 2, maxLength: 5 });
  const property = fc.property(rounds, (changes) => {
    const database = new Database(':memory:').exec('create table note (id integer primary key, __search)');
    for (const statement of createTextIndex('sqlite', 'note')) database.exec(statement);
    database.exec(`begin; insert into note (__search) values ${Array(8).fill(`('ada one')`).join()}`);
    for (const next of changes) database.prepare('update note set __search = ? ->> (id - 1)').run(JSON.stringify(next));
    database.exec('delete from note where id > 6; commit');
    const last = changes.at(-1).slice(0, 6);
    const found = database.prepare('select rowid from note__text where note__text match ?').pluck();
    for (const word of WORDS)
      expect(found.all(word)).toEqual(last.flatMap((text, index) => (text.includes(word) ? index + 1 : [])));
    database.exec(`insert into note__text (note__text, rank) values ('integrity-check', 1)`).close();
  });
  fc.assert(property, { seed: 1, numRuns: 200 });
});
