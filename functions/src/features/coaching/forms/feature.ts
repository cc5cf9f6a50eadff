import type { Feature } from '#platform/feature.ts';
import { filledForms } from './collections.ts';
import { deleteForm, saveAnswerRoute, sendFormRoute } from './fill-in.ts';
import { listClientForms, listOwnForms, readClientForm, readOwnForm } from './read-forms.ts';

export const forms = {
  routes: [
    listOwnForms,
    readOwnForm,
    saveAnswerRoute,
    sendFormRoute,
    deleteForm,
    listClientForms,
    readClientForm,
  ],
  collections: [filledForms],
} satisfies Feature;
