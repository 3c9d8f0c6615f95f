import type { ProjectConfig } from 'haven-console/contract';

export default { name: 'My project', modules: ['identity', 'audit'] } satisfies ProjectConfig;
