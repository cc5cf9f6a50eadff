export { addMember, newMemberSchema } from './add-member.ts';
