/** An expected failure is a value with a coded reason, not an exception. */
export type Result<T, E> =
  { readonly ok: true; readonly value: T } | { readonly ok: false; readonly error: E };

export function ok<T>(value: T): Result<T, never> {
  return { ok: true, value };
}

export function fail<const E>(error: E): Result<never, E> {
  return { ok: false, error };
}
