import type { Translation } from 'haven-console/gate';
import type english from '../en/project';

export default {} satisfies Translation<typeof english>;
