/** A fault that one sentence explains, and a stack trace would not. */
export class Stop extends Error {}

export async function stopping(work: () => Promise<void>): Promise<void> {
  try {
    await work();
  } catch (error) {
    if (!(error instanceof Stop)) throw error;
    console.error(error.message);
    process.exit(2);
  }
}
