import { useState } from 'react';
import type { Dispatch, ReactNode, SetStateAction } from 'react';
import type { Audience, Binding, ChannelName } from '../../../contract';
import { AudienceInput } from '../audience/audience-input';
import { factsOf, NOBODY } from '../audience/chosen';
import type { Chosen } from '../audience/chosen';
import { bindingsFor, BindingsInput } from './bindings-input';
import { Part } from './part';
import type { ReadyText } from './ready-texts';

export interface Addressing {
  /** For a preview or a send. */
  input: { audience: Audience; bindings: Binding[] };
  chosen: Chosen;
  setChosen: Dispatch<SetStateAction<Chosen>>;
  hasRecipients: boolean;
  recipients: ReactNode;
  variables: ReactNode;
  clear: () => void;
}

/** Who gets a message, and with which values for its variables. */
export function useAddressing(
  channel: ChannelName,
  variables: readonly string[],
  ready: readonly ReadyText[] = [],
): Addressing {
  const [chosen, setChosen] = useState(NOBODY);
  const [set, setSet] = useState<Binding[]>([]);
  const { groups, typed, list } = chosen;
  const facts = factsOf(chosen);
  const bindings = bindingsFor(variables, facts, set, ready);
  const bind = (binding: Binding): void =>
    setSet([binding, ...set.filter(({ variable }) => variable !== binding.variable)]);
  return {
    input: { audience: { groups: groups.map(({ group }) => group), typed, listId: list?.id }, bindings },
    chosen,
    setChosen,
    hasRecipients: groups.length > 0 || typed.trim() !== '' || list !== undefined,
    recipients: (
      <Part title="收件人">
        <AudienceInput channel={channel} chosen={chosen} onChange={setChosen} />
      </Part>
    ),
    variables: <BindingsInput bindings={bindings} facts={facts} ready={ready} onChange={bind} />,
    clear() {
      setChosen(NOBODY);
      setSet([]);
    },
  };
}
