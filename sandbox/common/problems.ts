export type ProblemKind =
  | "error"
  | "deprecation"
  | "dropped-key"
  | "coerced"
  | "invalid"
  | "missing-translation"
  | "missing-path"
  | "unimplemented";

export interface Problem {
  kind: ProblemKind;
  message: string;
  /** Dotted path of the value at fault, for problems with data. */
  path?: string;
}

/** Everything reported so far that Foundry would have let pass, or only logged. */
export const problems: Problem[] = [];

let collector: Problem[] | undefined;

export function describeProblem({ path, message }: Problem): string {
  return path ? `${path}: ${message}` : message;
}

export function report(kind: ProblemKind, message: string, path?: string): void {
  const problem: Problem = path ? { kind, message, path } : { kind, message };
  if (collector) {
    collector.push(problem);
    return;
  }
  // Forms rely on casting and clamping, so these matter only to a caller that asks for them.
  if (kind === "coerced") return;
  if (problems.some((seen) => seen.message === message && seen.path === problem.path)) return;
  problems.push(problem);
  console.warn(`Sandbox (${kind}): ${describeProblem(problem)}`);
}

/** Runs synchronous work and returns what it reported, which then stays out of `problems`. */
export function collectProblems(work: () => void): Problem[] {
  const outer = collector;
  const found: Problem[] = [];
  collector = found;
  try {
    work();
  } finally {
    collector = outer;
  }
  return found;
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** Records an error that Foundry would log and carry on from. */
export function reportError(where: string, error: unknown): void {
  report("error", `${where}: ${messageOf(error)}`);
  if (error instanceof Error) console.warn(error.stack);
}
