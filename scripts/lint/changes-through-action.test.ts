import { Linter } from 'eslint';
import { expect, test } from 'vitest';
import { changesThroughAction } from './changes-through-action.js';

const config = {
  languageOptions: { parserOptions: { ecmaFeatures: { jsx: true } } },
  plugins: { own: { rules: { changesThroughAction } } },
  rules: { 'own/changesThroughAction': 2 as const },
};

test.each([
  ['<a onClick={() => revokeLink(1, 2)} />', ['bare']],
  ['<a onClick={() => restorePreviousApiKey(1)} />', ['bare']],
  ['function a() { return revokeLink(); } const b = () => a(); <a onClick={b} />', ['bare']],
  ["<a onClick={() => dataProvider.delete('x')} />", ['bare']],
  ["<a onClick={() => call('/x', { method: 'PUT' })} />", ['bare']],
  ["import { useMutation } from '@tanstack/react-query';", ['bare']],
  ['const revoke = useAction(() => revokeLink(1, 2)); <a onClick={revoke.run} />', []],
  ['<ActionDialog submit={() => revokeLink(1, 2)} />', []],
  ['<a onClick={() => entryLinks(1)} />', []],
])('%s gives %j', (code, expected) => {
  const imports = "import { revokeLink, restorePreviousApiKey, entryLinks } from '../generated/client';";
  expect(new Linter().verify(imports + code, config).map(({ messageId }) => messageId)).toEqual(expected);
});
