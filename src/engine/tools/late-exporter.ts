import type { Plugin } from 'vite';

const STOCK = /\/ra-core\/dist\/export\/defaultExporter\.js$/;

const LATE = `import { downloadCSV } from './downloadCSV.js';
export const defaultExporter = async (rows, _fetchRelated, _dataProvider, resource) => {
  const { default: toCsv } = await import('jsonexport/dist/index.js');
  downloadCSV(await toCsv(rows), resource);
};`;

/** Every react-admin list names the stock exporter. This one loads its CSV library only when a stock button runs it. */
export const lateExporter = (): Plugin => ({
  name: 'late-exporter',
  apply: 'build',
  enforce: 'pre',
  load: { filter: { id: STOCK }, handler: () => LATE },
});
