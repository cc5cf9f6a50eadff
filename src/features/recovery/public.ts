export { CheckInCard } from './check-in-card.tsx';
export { InsightFigures } from './insight-figures.tsx';
export { recoveryChanged } from './recovery-changed.ts';
