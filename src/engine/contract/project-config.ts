/** `src/haven.config.ts`. */
export interface ProjectConfig {
  /** Shown beside the logo and in the browser's tab. */
  name: string;
  /** The default of `GROUP_NAME`, which signs mail and the footer. Without it, that is `name`. */
  groupName?: string;
  /** Each is the project's own `openapi/<name>` and `src/modules/<name>`, or else the package's. Needed ones come first. */
  modules: string[];
}
