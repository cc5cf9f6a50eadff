import { clampChroma, formatHex, oklch, wcagContrast } from 'culori';
import type { Brand } from './brand.ts';

const BACKGROUNDS = ['paper', 'surface', 'wash'] as const;

/** `heart`, `mind` and `spirit` are the pillars' and the brand's. `good`, `caution` and `bad` mean the same for everyone. */
type TextToken =
  'ink' | 'muted' | 'heart' | 'mind' | 'spirit' | 'accent' | 'action' | 'good' | 'caution' | 'bad';

/** A line only divides. An edge outlines a control. */
type Theme = Record<(typeof BACKGROUNDS)[number] | TextToken | 'line' | 'edge', string>;
export type Palette = Record<'light' | 'dark', Theme>;

/** WCAG AA asks for 4.5 and 3. The rest allows for text on a faint tint. */
const CONTRAST = { text: 5, edge: 3 };

/** In OKLCH, where equal steps of lightness look equal. `away` is the way from paper to ink, and a tint `deepens` along it. */
const THEMES = {
  light: {
    away: -1,
    deepens: 20,
    paper: { l: 0.977, c: 0.007, least: 0.93, most: 1 },
    steps: { surface: 0.07, wash: -0.032, line: -0.077 },
    greys: { ink: 0.223, muted: 0.472, edge: 0.625 },
    signals: { good: '#22694a', caution: '#7d5f0e', bad: '#b3372a' },
  },
  dark: {
    away: 1,
    deepens: 6,
    paper: { l: 0.187, c: 0.014, least: 0.1, most: 0.27 },
    steps: { surface: 0.04, wash: 0.08, line: 0.133 },
    greys: { ink: 0.953, muted: 0.735, edge: 0.562 },
    signals: { good: '#7fcba4', caution: '#e0bc62', bad: '#f2917f' },
  },
};

interface Shade {
  l: number;
  c: number;
  h: number;
}

function shadeOf(colour: string): Shade {
  const { l = 0, c = 0, h = 265 } = oklch(colour) ?? {};
  return { l, c, h };
}

function hex({ l, c, h }: Shade): string {
  return formatHex(clampChroma({ mode: 'oklch', l: Math.min(1, Math.max(0, l)), c, h }, 'oklch'));
}

/** A neighbour on the colour wheel, which goes with any colour. */
function beside(colour: string, degrees: number): string {
  const { c, h } = shadeOf(colour);
  return hex({ l: 0.5, c: Math.min(0.12, Math.max(0.06, c)), h: h + degrees });
}

function pillarColours(given: Brand['colours']): Record<'main' | 'second' | 'third', string> {
  const main = given.main.light;
  const second = given.second?.light ?? beside(main, 55);
  const isAhead = (shadeOf(second).h - shadeOf(main).h + 360) % 360 < 180;
  return { main, second, third: given.third?.light ?? beside(main, isAhead ? -55 : 55) };
}

function themeOf(brand: Brand, name: keyof Palette): Theme {
  const { away, deepens, paper: usual, steps, greys, signals } = THEMES[name];
  const { colours } = brand;
  const main = shadeOf(colours.main.light);
  const tint = (c: number, from = main): Pick<Shade, 'c' | 'h'> => ({ c: Math.min(c, from.c), h: from.h });
  // Ink takes its tint from the other theme's paper, where that is given.
  const inkFrom = shadeOf(colours.paper?.[name === 'light' ? 'dark' : 'light'] ?? colours.main.light);

  const givenPaper = colours.paper?.[name];
  const wanted = givenPaper ? shadeOf(givenPaper) : { l: usual.l, ...tint(usual.c) };
  const paper = {
    ...wanted,
    l: Math.min(usual.most, Math.max(usual.least, wanted.l)),
    c: Math.min(wanted.c, 0.03),
  };
  const step = (by: number): string =>
    hex({ ...paper, l: paper.l + by, c: paper.c * (1 + deepens * Math.abs(by)) });
  const backgrounds = { paper: hex(paper), surface: step(steps.surface), wash: step(steps.wash) };

  /** The colour itself if it can be read on every background, and otherwise the nearest shade of it that can. */
  function readable(colour: string, contrast = CONTRAST.text): string {
    const shade = shadeOf(colour);
    while (BACKGROUNDS.some((behind) => wcagContrast(hex(shade), backgrounds[behind]) < contrast))
      shade.l += away * 0.005;
    return hex(shade);
  }

  const pillars = pillarColours(brand.colours);
  function pillar(which: keyof typeof pillars): string {
    const { l, c, h } = shadeOf(pillars[which]);
    const onDark = hex({ l: Math.max(l, 0.78), c: Math.min(c, 0.12), h });
    return readable(colours[which]?.[name] ?? (name === 'light' ? pillars[which] : onDark));
  }

  const grey = colours.paper?.dark ? shadeOf(colours.paper.dark) : main;
  const ink = readable(hex({ l: greys.ink, ...tint(0.012, inkFrom) }));
  return {
    ...backgrounds,
    line: step(steps.line),
    edge: readable(hex({ l: greys.edge, ...tint(0.02, grey) }), CONTRAST.edge),
    ink,
    muted: readable(hex({ l: greys.muted, ...tint(0.02, grey) })),
    heart: pillar('second'),
    mind: pillar('main'),
    spirit: pillar('third'),
    accent: pillar(brand.colours.second ? 'second' : 'main'),
    action: brand.buttons === 'ink' ? ink : pillar('main'),
    good: readable(signals.good),
    caution: readable(signals.caution),
    bad: readable(signals.bad),
  };
}

/** Both themes, from as little as one colour. Every text colour can be read on every background of its theme. */
export function paletteOf(brand: Brand): Palette {
  return { light: themeOf(brand, 'light'), dark: themeOf(brand, 'dark') };
}
