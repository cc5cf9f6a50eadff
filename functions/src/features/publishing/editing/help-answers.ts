import * as z from 'zod';
import { fillFacts } from '#domain/content/facts.ts';
import { ApiError } from '#domain/errors.ts';
import { LIMITS } from '#domain/limits.ts';
import { readAddresses } from '#domain/sales/sales-chat/addresses.ts';
import { paragraphs, requiredLine } from '#domain/text/fields.ts';
import { sameWords } from '#domain/text/words.ts';
import { askedSchema, takeOffList } from '#functions/features/sales/public.ts';
import { audit } from '#platform/audit.ts';
import { defineRoute } from '#platform/http/route.ts';
import { draftOf, newDraft } from './collections.ts';
import { fileQuery, loadRules, textIn, type Rules } from './items.ts';

const FILES = ['content/help.yaml', 'content/chat.yaml'] as const;
const [HELP] = FILES;

export const listHelpAnswers = defineRoute({
  endpoint: 'GET /api/admin/content/help-answers',
  summary: 'The help topics, and the answers that can be given another wording, drafts included',
  access: 'admin',
  reply: z.object({
    topics: z.array(z.string()),
    answers: z.array(z.object({ file: z.enum(FILES), question: z.string(), shown: z.string() })),
  }),
  async handle(dependencies) {
    const { db, repository, catalogue } = dependencies;
    const [{ answersIn, topicsIn }, snapshot] = await Promise.all([loadRules(), repository.latest()]);
    const texts = await Promise.all(
      FILES.map(
        async (file) =>
          (await draftOf(db, file).get()).data()?.text ?? (await textIn(dependencies, snapshot, file)) ?? '',
      ),
    );
    const shown = (question: string): string =>
      fillFacts(question.replace(/\s*\{if [^}]+\}/gi, ''), catalogue.facts, () => undefined);
    return {
      topics: topicsIn(texts[0] ?? '').filter(Boolean),
      answers: FILES.flatMap((file, place) =>
        answersIn(texts[place] ?? '').map(({ question }) => ({ file, question, shown: shown(question) })),
      ),
    };
  },
});

const additionSchema = z
  .object({
    asked: askedSchema,
    wording: requiredLine('The question').refine(
      (text) => readAddresses(text).words.trim() === text && !/(\d[ ()-]*){9}/.test(text),
      'Take out the email address or phone number, since these words will be kept',
    ),
    /** The answer that it is another wording of. Without one, it is a new answer, and needs the other two. */
    sameAs: z.object({ file: z.enum(FILES), question: z.string().max(LIMITS.message) }).optional(),
    topic: requiredLine('The topic').default('Questions'),
    answer: paragraphs('The answer', LIMITS.message).default(''),
  })
  .refine(({ sameAs, answer }) => sameAs ?? answer, { path: ['answer'], error: 'Please write the answer' });

function withAddition(
  rules: Rules,
  text: string,
  { wording, sameAs, topic, answer }: z.output<typeof additionSchema>,
): string {
  if (!rules.readYaml(text))
    throw new ApiError('conflict', 'The draft of that file has a mistake. Put it right under Content first.');
  const answers = rules.answersIn(text);
  if (sameAs) {
    const existing = answers.find(({ question }) => question === sameAs.question);
    if (!existing)
      throw new ApiError('conflict', 'That answer has been changed or removed. Please choose again.');
    return rules.withWording(text, existing, wording);
  }
  const twin = answers.find(({ question }) => sameWords(question, wording));
  if (twin && twin.answer !== answer)
    throw new ApiError('conflict', 'That question already has an answer. Change it under Content.');
  return twin ? text : rules.withAnswer(text, topic, { question: wording, answer });
}

/** For admins only, since an editor may not read the chats. */
export const addHelpAnswer = defineRoute({
  endpoint: 'POST /api/admin/content/help-answers',
  summary: 'Put an unanswered question in a draft, as a new help answer or as another wording of one',
  access: 'admin',
  body: additionSchema,
  reply: fileQuery,
  async handle(dependencies, { caller, body }) {
    const { db, repository } = dependencies;
    const file = body.sameAs?.file ?? HELP;
    const [rules, snapshot] = await Promise.all([loadRules(), repository.latest()]);
    const committed = {
      text: (await textIn(dependencies, snapshot, file)) ?? '',
      basedOn: snapshot.files.get(file) ?? null,
    };
    const reference = draftOf(db, file);
    await db.runTransaction(async (transaction) => {
      const stored = (await transaction.get(reference)).data();
      const { text: before, basedOn } = stored ?? committed;
      const text = withAddition(rules, before, body);
      await takeOffList(dependencies, transaction, body.asked);
      if (text !== before)
        transaction.set(reference, {
          ...newDraft(dependencies, caller, { file, text, basedOn }, stored),
          scheduled: stored?.scheduled ?? null,
        });
      audit(dependencies, transaction, {
        actor: caller.id,
        action: 'chat.question-answered',
        subject: reference.path,
      });
    });
    return { file };
  },
});
