import type { Records } from '../../../../generated/names';

export type Report = Records['report'];

export const isUnfinished = ({ state }: Report): boolean => state === 'Initiated' || state === 'InProgress';
