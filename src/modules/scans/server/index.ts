import { reports } from './reports';
import { scans } from './scans';

export default { reports, scans };
