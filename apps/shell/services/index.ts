export type { Courier } from './courier';
export { identitiesOf, linkIdentity, unlinkIdentities } from './identities';
