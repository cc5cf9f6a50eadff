export interface AgreementText {
  id: string;
  title: string;
}
