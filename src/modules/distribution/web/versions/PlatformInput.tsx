import { ReferencePicker, useCan, useScreen, type InputProps, type Records } from 'haven-console/web';
import type { ReactNode } from 'react';
import { useGetOne } from 'react-admin';

/** Offers the software's own platforms, once it has any. */
export default function PlatformInput(props: InputProps<number | null>): ReactNode {
  const [{ parent }, can] = [useScreen(), useCan()];
  const isOfSubmodule = parent?.field === 'submoduleId';
  const submodule = useGetOne<Records['submodule']>(
    'submodule',
    { id: parent?.id },
    { enabled: isOfSubmodule && can('submodule.read') },
  );
  const id = isOfSubmodule ? submodule.data?.softwareId : parent?.id;
  const software = useGetOne<Records['software']>(
    'software',
    { id },
    { enabled: id !== undefined && can('software.read') },
  );
  return <ReferencePicker {...props} among={{ id: software.data?.platformIds }} />;
}
