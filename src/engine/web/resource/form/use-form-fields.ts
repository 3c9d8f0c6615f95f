import { isWritable, type Field } from '../../../contract/catalog';
import { useCan } from '../../data/rights';
import { useScreen } from '../screen';

/** The fields that this account fills in on this screen. */
export function useFormFields(): Field[] {
  const { entity, parent } = useScreen();
  const can = useCan();
  return entity.fields.filter(
    (field) =>
      isWritable(field) && field.inForm !== false && field.name !== parent?.field && can(field.writePermission),
  );
}
