import { journal } from './journal/gate';
import { publicPages } from './public-pages/gate';

export default { journal, publicPages };
