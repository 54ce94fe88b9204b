export const THEMES = ['classic', 'dark', 'light', 'colour-blind'] as const;
export type Theme = (typeof THEMES)[number];
