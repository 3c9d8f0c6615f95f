// Generated from openapi/ by `npm run generate`. Do not edit.
import { installCatalog } from 'haven-console/web';
import catalog from './catalog.json';

installCatalog(catalog);
