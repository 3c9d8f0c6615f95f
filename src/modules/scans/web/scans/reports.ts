import type { Records } from 'haven-console/gate';

export type Report = Records['report'];

export const isUnfinished = ({ state }: Report): boolean => state === 'Initiated' || state === 'InProgress';
