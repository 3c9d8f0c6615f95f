export { content } from './content';
export { files } from './files';
export { profiles } from './profiles';
export { session } from './session';
export { setup } from './setup';
export { system } from './system';
