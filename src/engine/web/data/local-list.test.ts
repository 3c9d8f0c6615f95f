import { expect, test } from 'vitest';
import { catalog } from '../../../../tests/support/project';
import { entityNamed, installCatalog } from './catalog';
import { arrangeLocally } from './local-list';

installCatalog(catalog);

const rows = [
  { id: 1, title: 'Étape 10', emotionId: 1, emotion: { id: 1, title: 'Joy' } },
  { id: 2, title: 'Etape 9', emotionId: 1, emotion: { id: 1, title: 'Joy' } },
  { id: 3, title: 'Etape 20', emotionId: 2, emotion: { id: 2, title: 'Fear' } },
];

test.each([
  [{}, [2, 3, 1]],
  [{ q: 'joy etape' }, [2, 1]],
  [{ q: 'joy 20' }, []],
  [{ title_contains: 'joy' }, []],
  [{ title_contains: '0 etape' }, [3, 1]],
])('%j gives the rows %j, as the server would', (filter, ids) => {
  const found = arrangeLocally(entityNamed('secondEmotion'), rows, filter, { field: 'title', order: 'ASC' });
  expect(found.map(({ id }) => id)).toEqual(ids);
});
