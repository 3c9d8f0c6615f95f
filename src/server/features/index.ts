export { content } from './content';
export { events } from './events';
export { files } from './files';
export { profiles } from './profiles';
export { scans } from './scans';
export { session } from './session';
export { setup } from './setup';
export { system } from './system';
