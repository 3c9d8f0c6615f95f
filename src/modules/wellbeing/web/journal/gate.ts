import type { GateFeature } from 'haven-console/gate';
import { SharedEntryPage } from './SharedEntryPage';

export const journal: GateFeature = { pages: [{ path: '/Journal/:id', Component: SharedEntryPage }] };
