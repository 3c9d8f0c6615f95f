import { merged, type Messages } from '../translation';

export default merged(import.meta.glob<Messages>('../en/*.gate.ts', { eager: true, import: 'default' }));
