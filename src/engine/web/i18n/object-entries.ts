/** Built in place of Polyglot's `object.entries`, whose many packages of shims would delay the sign-in screen. */
const { entries } = Object;

export { entries as 'module.exports' };
