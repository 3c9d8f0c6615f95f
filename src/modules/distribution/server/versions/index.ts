import { rulesFor, withOperations } from 'haven-console/server';
import { download, latestVersion } from './delivery';
import { installationRules, reportInstall } from './installs';
import { versionRules } from './rules';

export const versions = withOperations('versions', {
  handlers: {
    latestVersion,
    reportInstall,
    downloadVersion: (call) => download(call, 'version'),
    downloadSubmoduleVersion: (call) => download(call, 'submoduleVersion'),
  },
  rules: [
    versionRules('version'),
    versionRules('submoduleVersion'),
    installationRules,
    rulesFor('platform', { importsInSteps: false }),
  ],
});
