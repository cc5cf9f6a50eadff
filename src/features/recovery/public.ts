export { CheckInCard } from './recovery/check-in-card.tsx';
export { checkInAfter, CheckInForm } from './recovery/check-in-form.tsx';
export { CheckInsSummary } from './recovery/check-ins-summary.tsx';
export { InsightFigures } from './recovery/insight-figures.tsx';
export { PolarSummary } from './wearables/polar-summary.tsx';
