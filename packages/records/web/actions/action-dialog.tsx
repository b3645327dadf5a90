import { isErrorBody, today } from '@qmc/contract';
import type { Field, Operation } from '@qmc/contract';
import { useCall, useFeedback, useQuery } from '@qmc/shared/host';
import { CheckedItem, FormDialog, Muted, SHOWN_IN_DIALOG } from '@qmc/ui';
import type { FormValues } from '@qmc/ui';
import { Radio } from 'antd';
import type { ComponentProps, ReactNode } from 'react';
import {
  actionOf,
  fieldOf,
  inputsOf,
  isDangerous,
  isField,
  isFinal,
  REASON_FIELD,
  statesAfter,
  statusFieldOf,
  textOf,
  versionsOf,
} from '../../contract';
import type { Action, ActionTargets, RecordApi, RecordOf, RecordType, Verb } from '../../contract';
import { FieldItem } from '../form/field-item';
import type { FormApi } from '../form/form-types';
import { namesOf, titlesOf } from '../values/names';

/** What a screen may say or ask beyond the action's declaration. */
export interface ActionForm {
  label?: string;
  effect?: ReactNode;
  /** What the user should know before going on. */
  warning?: string | false;
  /** In place of the declared inputs. */
  fields?: ReactNode;
  initialValues?: FormValues;
  /** Calls the server in place of the dialog, and returns the message of success. */
  send?: (input: FormValues & ActionTargets) => Promise<string>;
  /** Gets the server's answer. */
  onDone?: (reply: unknown) => void;
}

export interface ActionDialogProps<T extends RecordType> extends ActionForm {
  api: Pick<RecordApi<T>, 'type' | 'actions' | 'detail' | 'selectOptions'> & Pick<FormApi, 'sources'>;
  verb: Verb<T>;
  records: readonly RecordOf<T>[];
  onClose: (done?: boolean) => void;
}

function usualEffect(type: RecordType, action: Action): string | undefined {
  const [name, status] = statusFieldOf(type) ?? [];
  const to = statesAfter(type, action)[name ?? ''];
  return (
    to &&
    `${String(status?.label)}将改为“${String(status?.options[to])}”${isFinal(type, action) ? '，之后不能再改回' : ''}。`
  );
}

function InputItem(props: ComponentProps<typeof FieldItem>): ReactNode {
  const { api, name, first } = props;
  const field = fieldOf(api.type, name);
  if (field.type !== 'choice')
    return <FieldItem {...props} wide={field.type === 'text' && field.max >= REASON_FIELD.max} />;
  return (
    <CheckedItem
      name={name}

      field={field}
    >
      <Radio.Group>
        {Object.entries(field.options).map(([value, label], index) => (
          <Radio key={value} value={value} autoFocus={first && index === 0}>
            {label}
          </Radio>
        ))}
      </Radio.Group>
    </CheckedItem>
  );
}

/** Asks for an action's inputs, and takes it with the versions that the user saw. */
export function ActionDialog<T extends RecordType>({
  api,
  verb,
  records,
  onClose,
  ...form
}: ActionDialogProps<T>): ReactNode {
  const { type } = api;
  const call = useCall();
  const { success } = useFeedback();
  const action = actionOf(type, verb);
  const { label = action.label, effect = action.effect ?? usualEffect(type, action) } = form;
  const inputs = Object.entries(inputsOf(action)).filter((entry): entry is [string, Field] =>
    isField(entry[1]),
  );
  const inputApi = { ...api, type: { ...type, fields: Object.fromEntries(inputs) } };
  const days = inputs
    .filter(([, field]) => field.type === 'date' && field.notFuture)
    .map(([name]) => [name, today()] as const);
  const [first] = records;
  // A batch may clear what stands in the way of one of its records.
  const isObstructed = records.length === 1 && first?.allowed.obstacles?.[verb] !== undefined;
  // Asked again, since an obstacle is often cleared in other records, which leaves this row's answer as it was.
  const fresh = useQuery(api.detail, { id: first?.id ?? '' }, { skip: !isObstructed, quiet: true });
  const inTheWay = isObstructed && !fresh.loading && fresh.data?.allowed.obstacles?.[verb];
  // A long verb has an object of its own, as in 登记监督审核.
  const title = `${label}${label.length < 4 ? '' : '：'}${namesOf(type, records)}`.replace('： ', '：');

  const submit = async (values: FormValues): Promise<void> => {
    const input = { ...values, records: versionsOf(records) } as FormValues & ActionTargets;
    const sent = form.send?.(input) ?? call<Operation>(api.actions[verb], input, SHOWN_IN_DIALOG);
    const reply = await sent.catch((error: unknown) => {
      if (records.length === 1 || !isErrorBody(error) || error.code !== 409) throw error;
      throw Object.assign(new Error(error.msg), error, { msg: `${error.msg}。所选的记录都没有改动。` });
    });
    success(form.send ? String(reply) : `已${title}`);
    onClose(true);
    form.onDone?.(reply);
  };
  return (
    <FormDialog
      title={title}
      okText={label}
      twoColumns={inputs.length > 3}
      width={inputs.length > 3 ? 640 : 520}
      danger={isDangerous(type, action)}
      initialValues={{ ...(!form.fields && Object.fromEntries(days)), ...form.initialValues }}
      warning={typeof inTheWay === 'string' ? inTheWay : form.warning}
      disabled={Boolean(inTheWay)}
      intro={
        <>
          {records.length > 1 ? (
            <div>{titlesOf(type, records)}</div>
          ) : (
            type.subtitle &&
            first && (
              <div>
                <Muted>{textOf(first, type.subtitle)}</Muted>
              </div>
            )
          )}
          {effect}
        </>
      }
      onClose={onClose}
      onSubmit={submit}
    >
      {form.fields ??
        inputs.map(([name]) => (
          <InputItem
            key={name}
            api={inputApi}
            name={name}
            base={first}
            first={name === inputs.find(([, field]) => field.type !== 'date')?.[0]}
          />
        ))}
    </FormDialog>
  );
}
