import reactAdmin from 'ra-language-english';
import { merged, type Messages } from '../translation';

const own = merged(import.meta.glob<Messages>(['../en/*.ts', '!../en/*.gate.ts'], { eager: true, import: 'default' }));

export default { ...reactAdmin, ...own } as Messages;
