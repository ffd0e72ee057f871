/** Resolves once `work` is on disk. If any of it fails, none of it is written. */
export async function allOrNothing<T>(
  transaction: Pick<IDBTransaction, 'error' | 'abort'> & { done: Promise<void> },
  work: () => Promise<T>,
): Promise<T> {
  try {
    return (await Promise.all([work(), transaction.done]))[0];
  } catch (error) {
    // A request that fails aborts its transaction, but code that throws does not.
    if (!transaction.error) transaction.abort();
    throw error;
  }
}
