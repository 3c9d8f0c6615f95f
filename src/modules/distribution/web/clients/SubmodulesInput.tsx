import type { ReactNode } from 'react';
import { useWatch } from 'react-hook-form';
import type { InputProps } from '../../resource/kinds/kind';
import { ReferencePicker } from '../../resource/kinds/reference';

/** Offers the submodules of the software that is chosen beside it. */
export default function SubmodulesInput(props: InputProps<number[]>): ReactNode {
  const softwareId = (useWatch({ name: 'softwareIds' }) as number[] | undefined) ?? [];
  return <ReferencePicker {...props} multiple among={{ softwareId }} disabled={softwareId.length === 0} />;
}
