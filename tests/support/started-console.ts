/** Importing this gives the console's code what `startConsole` and `consoleOf` give it in a browser. */
import { defaultConfig } from '../../src/engine/contract/config';
import { catalog } from '../../src/engine/web/data/catalog';
import { config } from '../../src/engine/web/data/config';
import { api, product } from '../../src/engine/web/data/product';
import { setMessages } from '../../src/engine/web/i18n';
import * as client from '../../src/generated/client';
import english from '../../src/generated/messages/en.gate';
import projectConfig from '../../src/haven.config';
import { catalog as own } from './project';

Object.assign(catalog, own);
Object.assign(config, defaultConfig(projectConfig, own.access.roles));
Object.assign(product, { name: projectConfig.name, roles: own.access.roles });
Object.assign(api, client);
setMessages(english, {
  gate: () => import('../../src/generated/messages/ru.gate'),
  console: () => import('../../src/generated/messages/ru.console'),
});
