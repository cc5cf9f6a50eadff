export { Delivered } from './delivered.tsx';
export { VisitorForm } from './visitor-form.tsx';
