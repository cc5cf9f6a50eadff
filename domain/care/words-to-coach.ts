/** All that "Tell my coach" sends. The member is shown it first. */
export const WORDS_TO_COACH = 'I am having a very hard time. Please get in touch as soon as you can.';
