export { ContinueLearning } from './continue-learning.tsx';
