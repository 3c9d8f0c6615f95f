// For `no-restricted-syntax`: what works at the root, and breaks when the console lives below a path.
const ROOTED = ':matches(Literal[value=/^\\u002f/], TemplateLiteral[quasis.0.value.raw=/^\\u002f/])';
const ATTRIBUTE = 'JSXOpeningElement[name.name!="ScreenLink"] > JSXAttribute[name.name=/^(href|src|action)$/]';
const LEAVING = 'CallExpression:matches([callee.name="fetch"], [callee.object.name=/^(location|window)$/])';

export const ROOT_ONLY = [
  ...[
    `${ATTRIBUTE} > ${ROOTED}`,
    `${ATTRIBUTE} > JSXExpressionContainer > ${ROOTED}`,
    `${ATTRIBUTE} > JSXExpressionContainer > :matches(ConditionalExpression, LogicalExpression) > ${ROOTED}`,
    `${LEAVING} > ${ROOTED}`,
    `AssignmentExpression[left.property.name="href"] > ${ROOTED}`,
  ].map((selector) => ({ selector, message: 'The console may live below a path: wrap the address in hrefOf().' })),
  {
    selector: 'MemberExpression[object.name="location"][property.name="pathname"]',
    message: 'The console may live below a path: use currentPath() or useLocation().pathname.',
  },
  {
    selector: `CallExpression[callee.object.name="history"] > ${ROOTED}`,
    message: 'The console may live below a path: use go() or the router.',
  },
];
