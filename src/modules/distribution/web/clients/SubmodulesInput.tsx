import { ReferencesPicker, type InputProps } from 'haven-console/web';
import type { ReactNode } from 'react';
import { useWatch } from 'react-hook-form';

/** Offers the submodules of the software that is chosen beside it. */
export default function SubmodulesInput(props: InputProps<number[]>): ReactNode {
  const softwareId = (useWatch({ name: 'softwareIds' }) as number[] | undefined) ?? [];
  return <ReferencesPicker {...props} among={{ softwareId }} disabled={softwareId.length === 0} />;
}
