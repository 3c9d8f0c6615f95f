import { merged, type Messages } from '../translation';

export default merged(import.meta.glob<Messages>('../ru/*.gate.ts', { eager: true, import: 'default' }));
