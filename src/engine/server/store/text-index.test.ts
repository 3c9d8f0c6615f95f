import Database from 'better-sqlite3';
import { expect, test } from 'vitest';
import { createTextIndex } from './text-index';

test('a statement that changes several rows leaves each with its new words alone in the index', () => {
  const database = new Database(':memory:').exec('create table note (id integer primary key, __search)');
  for (const statement of createTextIndex('sqlite', 'note')) database.exec(statement);
  database.exec(`insert into note values (1, 'ada one'), (2, 'ada two'), (3, 'bob')`);
  database.exec(`update note set __search = case id when 1 then 'ada' when 2 then 'eve' else 'ada' end`);
  expect(database.prepare(`select rowid from note__text where note__text match 'ada'`).pluck().all()).toEqual([1, 3]);
  database.exec(`insert into note__text (note__text, rank) values ('integrity-check', 1)`).close();
});
