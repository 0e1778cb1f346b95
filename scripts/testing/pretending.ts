/** Flags that make Node take itself to be on `platform`. That tests our portable path, and not that system. */
export function pretending(platform: string): string[] {
  const script = `Object.defineProperty(process,"platform",{value:"${platform}"})`;
  return ['--import', `data:text/javascript,${script}`];
}
