import { clients } from './clients';
import { software } from './software';
import { versions } from './versions';
import { whitelist } from './whitelist';

export default { clients, software, versions, whitelist };
