import reactAdmin from 'ra-language-russian';
import { merged, type Messages } from '../translation';

const own = merged(import.meta.glob<Messages>(['../ru/*.ts', '!../ru/*.gate.ts'], { eager: true, import: 'default' }));

export default { ...reactAdmin, ...own } as Messages;
