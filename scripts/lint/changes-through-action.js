/** An ESLint rule: an event handler makes no changing call, itself or through a function of its file, but by `useAction`. */
import { readFileSync } from 'node:fs';
import { URL } from 'node:url';

const { paths } = JSON.parse(readFileSync(new URL('../../src/generated/openapi.json', import.meta.url), 'utf8'));

/** Some specified GETs change state, which their success message tells. */
const CHANGING = new Set(
  Object.values(paths)
    .flatMap(Object.entries)
    .filter(([method, operation]) => method !== 'get' || operation['x-message'] === 'UPDATED')
    .map(([, { operationId }]) => operationId),
);

/** What is handed to one of these runs as an action. */
const HELPERS = new Set(['run', 'useAction', 'useSubmit', 'useActionForm', 'useGateForm']);

const isFunction = (node) => /Function/.test(node?.type ?? '');

const isNamedFunction = (node) =>
  node.type === 'FunctionDeclaration' || (node.type === 'VariableDeclarator' && isFunction(node.init));

/** @type {import('eslint').Rule.RuleModule} */
export const changesThroughAction = {
  meta: {
    type: 'problem',
    messages: { bare: '{{name}} changes something: run it through useAction, so that it cannot act twice.' },
  },
  create(context) {
    const followed = new Set();

    function followUses(declaration, name) {
      if (followed.has(declaration)) return;
      followed.add(declaration);
      const [variable] = context.sourceCode.getDeclaredVariables(declaration);
      for (const use of variable.references) if (use.isRead()) follow(use.identifier, name);
    }

    function follow(start, name) {
      for (let node = start.parent; node; node = node.parent) {
        if (node.type === 'CallExpression' && HELPERS.has((node.callee.property ?? node.callee).name)) return;
        if (isNamedFunction(node))
          return /^[A-Z]/.test(node.id?.name ?? 'Default') ? undefined : followUses(node, name);
        if (node.type !== 'JSXAttribute') continue;
        if (/^on[A-Z]/.test(node.name.name)) context.report({ node: start, messageId: 'bare', data: { name } });
        return;
      }
    }

    return {
      'ImportDeclaration[source.value=/generated.client$/] > ImportSpecifier'(node) {
        if (CHANGING.has(node.imported.name)) followUses(node, node.imported.name);
      },
      'MemberExpression[object.name="dataProvider"][property.name=/^(create|update|delete)/]'(node) {
        follow(node, `dataProvider.${node.property.name}`);
      },
      'CallExpression[callee.name="recordCall"][arguments.1.value=/^(create|update|delete)$/]'(node) {
        follow(node, 'recordCall');
      },
      'CallExpression[callee.name="call"] Property[key.name="method"][value.value!="GET"]'(node) {
        follow(node, 'This call');
      },
      'ImportSpecifier[imported.name=/^use(Mutation|Create|Update|UpdateMany|Delete|DeleteMany)$/]'(node) {
        context.report({ node, messageId: 'bare', data: { name: node.imported.name } });
      },
    };
  },
};
