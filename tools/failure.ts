/** A fault that the person at the terminal can mend. It is shown without a stack trace. */
export class Failure extends Error {}

export function failOn(heading: string, faults: string[]): void {
  if (faults.length > 0) throw new Failure([heading, ...faults].join("\n  "));
}

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

export const codeOf = (error: unknown): unknown => (error instanceof Error && "code" in error ? error.code : undefined);

/** Runs a command's body, and turns a throw into a message and exit code 1. */
export async function runCommand(body: () => Promise<void> | void): Promise<void> {
  try {
    await body();
  } catch (error) {
    console.error(error instanceof Failure ? error.message : error);
    process.exitCode = 1;
  }
}
