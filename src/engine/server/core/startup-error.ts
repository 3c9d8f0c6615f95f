/** A fault that the operator can mend. The command prints its message alone, without a stack. */
export class StartupError extends Error {}
