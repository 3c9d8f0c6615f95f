/** The manual against the code: each hook has its entry, and each link and path leads somewhere. */
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import ts from 'typescript';
import { expect, test } from 'vitest';

const read = (file) => readFileSync(file, 'utf8');
const withoutCode = (page) => read(page).replace(/```.*?```/gs, '');

/** The members of every interface of this name in the files, `declare module` blocks included. */
function membersOf(name, files) {
  const members = [];
  const visit = (node) => {
    if (ts.isInterfaceDeclaration(node) && node.name.text === name)
      members.push(...node.members.flatMap((member) => member.name?.text ?? []));
    ts.forEachChild(node, visit);
  };
  for (const file of files)
    if (read(file).includes(`interface ${name}`)) visit(ts.createSourceFile(file, read(file), ts.ScriptTarget.Latest));
  return members;
}

/** The names in the first column of the tables under a heading. */
function entriesOf(page, heading) {
  const section = withoutCode(page)
    .split(/^#+ /m)
    .find((text) => text.startsWith(`${heading}\n`));
  const cells = [...section.matchAll(/^\| (.+?) +\|/gm)].map(([, cell]) => cell);
  return cells.flatMap((cell) => [...cell.matchAll(/`([\w-]+)/g)].map(([, name]) => name));
}

const sources = readdirSync('src', { recursive: true })
  .map((name) => join('src', name).replaceAll('\\', '/'))
  .filter((file) => /\.tsx?$/.test(file) && !file.includes('.test.'));

test.each([
  ['Feature', /engine\/server\//, 'server', 'Feature'],
  ['Hooks', /resource\/rules/, 'server', 'Rules'],
  ['Operation', /generate\/vocabulary/, 'server', 'Operations files'],
  ['OperationsFile', /generate\/vocabulary/, 'server', 'Operations files'],
  ['Feature', /identity\/server\//, 'server', "Identity's hooks"],
  ['AccountHooks', /identity\/server\//, 'server', "Identity's hooks"],
  ['Feature', /\/web\//, 'console', 'Feature'],
  ['MenuItem', /shell\/feature/, 'console', 'Feature'],
  ['Overrides', /resource\/customize/, 'console', '`customize`'],
  ['RowAction', /resource\/customize/, 'console', 'Row actions'],
  ['InputProps', /web\/resource\/kinds\/kind/, 'console', 'An input of your own'],
  ['GateFeature', /\/web\//, 'console', 'Screens before sign-in'],
  ['GatePage', /gate\/page/, 'console', 'Screens before sign-in'],
  ['UserHooks', /identity\/web\//, 'console', "Identity's hooks"],
  ['ProjectConfig', /project-config/, 'modules', 'The config'],
  ['Role', /contract\/access/, 'modules', '`openapi.yaml`'],
])('each key of %s in %s has an entry in docs/%s.md under "%s"', (name, place, page, heading) => {
  const members = membersOf(
    name,
    sources.filter((file) => place.test(file)),
  );
  const entries = entriesOf(`docs/${page}.md`, heading);
  expect(members).not.toEqual([]);
  expect(members.filter((member) => !entries.includes(member))).toEqual([]);
});

const pages = ['README.md', ...readdirSync('docs').flatMap((name) => (name.endsWith('.md') ? `docs/${name}` : []))];

const anchorsOf = (page) =>
  [...withoutCode(page).matchAll(/^#+ (.+)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  );

test('each link leads to a page and a heading that exist', () => {
  const broken = [...pages, 'CHANGELOG.md'].flatMap((page) =>
    [...withoutCode(page).matchAll(/\]\((?!https?:)([^)#]*)(?:#([^)]+))?\)/g)].flatMap(([link, path, anchor]) => {
      const target = path ? join(dirname(page), path) : page;
      return existsSync(target) && (!anchor || anchorsOf(target).includes(anchor)) ? [] : `${page}: ${link}`;
    }),
  );
  expect(broken).toEqual([]);
});

test('each path into the engine, the scripts or the tests exists', () => {
  const missing = pages.flatMap((page) =>
    [...withoutCode(page).matchAll(/`((?:src\/engine|scripts|tests)\/[\w./-]*)`/g)].flatMap(([, path]) =>
      existsSync(path) ? [] : `${page}: ${path}`,
    ),
  );
  expect(missing).toEqual([]);
});
