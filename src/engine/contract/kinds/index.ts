import type { Field, KindName } from '../catalog';
import { compositeKinds } from './composite';
import { checkAs, type Checked, type Kind } from './kind';
import { lightKinds } from './light';
import { phone } from './phone';

export const kinds: Record<KindName, Kind> = { ...lightKinds, phone, ...compositeKinds((name) => kinds[name]) };

export const checkField = (field: Field, value: unknown): Checked => checkAs(kinds[field.kind], field, value);

export const valueFromText = (field: Field, text: string): unknown => kinds[field.kind].fromText?.(text, field) ?? text;
