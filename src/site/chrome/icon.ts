import sharp from 'sharp';
import { COLOUR, DARK_COLOUR, PICTURES } from '#business';
import { PILLARS } from '#domain/site/pillars.ts';
import { MARK } from '#ui/rings.tsx';

const rings = PILLARS.map(
  (pillar, index) =>
    `<circle id="${pillar}" cx="50" cy="50" r="${45 - 14 * index}" stroke="${COLOUR[pillar]}" stroke-dasharray="${Math.round((2 * Math.PI * (45 - 14 * index) * MARK[pillar]) / 100)} 300"/>`,
);
const inTheDark = PILLARS.map((pillar) => `#${pillar}{stroke:${DARK_COLOUR[pillar]}}`);

export const markSvg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100"><style>@media(prefers-color-scheme:dark){${inTheDark.join('')}}</style><g fill="none" stroke-width="10" stroke-linecap="round" transform="rotate(-90 50 50)">${rings.join('')}</g></svg>`;

/** The owner's icon, or else the mark in their colours. */
export function iconPng(size: number): Promise<Buffer> {
  return sharp(PICTURES.icon ? Buffer.from(PICTURES.icon.png, 'base64') : Buffer.from(markSvg))
    .resize(size, size, { fit: 'contain', background: 'transparent' })
    .png({ palette: true })
    .toBuffer();
}

export function png(bytes: Buffer): Response {
  return new Response(new Uint8Array(bytes), { headers: { 'Content-Type': 'image/png' } });
}
