import { foldNickname } from '@duelog/contracts/same-name';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { UserPlus } from 'lucide-react';
import { Fragment, type ReactNode, useState } from 'react';
import { duelog } from '../../api/duelog.js';
import type { Commands } from '../../api/intents.js';
import { Field, Form, Submit, type Values } from '../../ui/form.js';
import { useSettled } from '../../ui/use-settled.js';
import { text } from './club.text.js';

const MAX_SHOWN = 30;
const MAX_NICKNAME_LENGTH = 128;

export interface Member {
  id: string;
  nickname: string;
}

interface PickerProps {
  /** Offered before the others, until a name is typed. */
  likely: Member[];
  /** Takes one who has just been added. */
  added: (member: Member, api: Commands) => unknown;
  /** Gives a member's button, which calls `clear` once it has acted. */
  children: (member: Member, clear: () => void) => ReactNode;
}

export function MemberPicker({ likely, added, children }: PickerProps) {
  const [typed, setTyped] = useState('');
  const search = useSettled(typed);
  const found = useQuery({
    queryKey: ['members', search],
    queryFn: () => duelog.listPlayers({ search: search || undefined, limit: MAX_SHOWN }),
    placeholderData: keepPreviousData,
  });
  const byId = new Map<string, Member>(
    [...(search ? [] : likely), ...(found.data?.items ?? [])].map((member) => [member.id, member]),
  );
  // In the order of names, so that a button stays where the thumb last found it.
  const members = [...byId.values()].slice(0, MAX_SHOWN).sort((a, b) => a.nickname.localeCompare(b.nickname));
  const isNew =
    search !== '' &&
    search === typed.trim() &&
    !found.isPlaceholderData &&
    !members.some(({ nickname }) => foldNickname(nickname) === foldNickname(search));
  const clear = () => setTyped('');
  async function add(api: Commands, value: Values) {
    await added(await api.register({ nickname: value('nickname') }), api);
    clear();
  }

  return (
    <Form command="addMember" send={add} blame={{ nickname_taken: 'nickname' }}>
      <Field
        label={text.find}
        name="nickname"
        autoComplete="off"
        maxLength={MAX_NICKNAME_LENGTH}
        value={typed}
        onChange={({ target }) => setTyped(target.value)}
      />
      <div className="row members" role="group" aria-label={text.members}>
        {members.map((member) => (
          <Fragment key={member.id}>{children(member, clear)}</Fragment>
        ))}
      </div>
      {found.data && members.length === 0 && !search && <p className="empty">{text.noMembers}</p>}
      {/* Not a default button: Enter after half a name must not add a member. */}
      <button type="submit" disabled hidden />
      {isNew && (
        <Submit>
          <UserPlus /> {text.add(search)}
        </Submit>
      )}
    </Form>
  );
}
