import type { GatePage } from '../../gate/page';
import { SharedEntryPage } from './SharedEntryPage';

export const journal: GatePage[] = [{ path: '/Journal/:id', Component: SharedEntryPage }];
