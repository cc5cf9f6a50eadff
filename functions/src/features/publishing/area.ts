import { editing } from './editing/feature.ts';
import { moveIn } from './move-in/feature.ts';

export const publishingArea = [editing, moveIn];
