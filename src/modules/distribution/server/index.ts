import { attention } from './attention';
import { clients } from './clients';
import { software } from './software';
import { versions } from './versions';
import { whitelist } from './whitelist';

export { clientIdOf } from './clients/accounts';
export { hasExpired, usableSoftware } from './clients/assigned';
export { isMachine } from './clients/machine';
export { pack } from './software/pack';

export default { attention, clients, software, versions, whitelist };
