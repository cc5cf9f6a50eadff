export { PublishedCard } from './published-card.tsx';
