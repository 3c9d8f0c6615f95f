import { scans } from './scans';

export default { scans };
