import type { GatePage } from 'haven-console/gate';
import { SharedEntryPage } from './SharedEntryPage';

export const journal: GatePage[] = [{ path: '/Journal/:id', Component: SharedEntryPage }];
