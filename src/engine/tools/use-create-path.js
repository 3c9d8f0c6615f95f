// Takes the place of ra-core's routing/useCreatePath.js (see create-path.ts), so its imports start from there.
import { useCallback } from 'react';
import { useResourceDefinitionContext } from '../core/useResourceDefinitionContext.js';

export function useCreatePath() {
  const { definitions } = useResourceDefinitionContext();
  return useCallback(
    ({ resource, type, id }) => {
      if (!['list', 'create', 'edit', 'show'].includes(type)) return type;
      if (!resource) throw new Error(`A link to a ${type} view needs the name of a resource.`);
      return definitions[resource]?.options?.pathOf(type, id) ?? `/${resource}`;
    },
    [definitions],
  );
}

export const removeDoubleSlashes = (path) => path.replaceAll('//', '/');
