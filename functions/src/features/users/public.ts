/** @public For anything that brings members in, such as an import. Check each with `newMemberSchema` first. */
export { addMember, newMemberSchema } from './add-member.ts';
