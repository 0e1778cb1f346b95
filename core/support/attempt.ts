/** What `action` gives, or undefined if it throws. It is for what may be gone, such as a file in /proc. */
export function attempt<T>(action: () => T): T | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}
