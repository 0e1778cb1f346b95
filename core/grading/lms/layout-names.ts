// On its own, so that the command line can list these without loading the zip and CSV libraries.
export const LAYOUT_NAMES = [
  'canvas',
  'moodle',
  'blackboard',
  'brightspace',
  'prairielearn',
  'gradescope',
  'folders',
] as const;

export type LayoutName = (typeof LAYOUT_NAMES)[number];
