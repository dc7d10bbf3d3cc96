import type { Account } from '@duelog/client';
import { Link } from 'wouter';
import { NewPasswordField } from '../sign-in/new-password-field.js';
import { formatMoment } from '../language/formats.js';
import { words } from '../language/words.text.js';
import { CommandButton } from '../ui/button.js';
import { Confirmation } from '../ui/confirmation.js';
import { Coins, Facts } from '../ui/figures.js';
import { Field } from '../ui/form.js';
import { Card } from '../ui/page.js';
import { showToast } from '../ui/toasts.js';
import { text } from './operator.text.js';

export function AccountCard({ account, isConfirmed }: { account: Account; isConfirmed: boolean }) {
  const { id: player, nickname, score, balance, ban } = account;
  const reason = <Field label={text.reason} name="reason" />;
  return (
    <Card title={nickname} aside={<Link href={`/players/${player}`}>{text.publicPage}</Link>}>
      <code className="muted">{player}</code>
      <Facts
        facts={[
          [words.score, isConfirmed ? score : '?'],
          [words.coins, <Coins amount={isConfirmed ? balance : null} />],
        ]}
      />
      {ban && (
        <p className="notice bad">
          {text.banned} ({formatMoment(ban.at)}): <bdi>{ban.reason}</bdi>
        </p>
      )}
      <div className="row">
        <Confirmation
          command="rename"
          look="small"
          label={text.rename}
          warning={text.renameWarning(nickname)}
          blame={{ nickname_taken: 'nickname' }}
          send={(api, value) => api.renamePlayer({ player, nickname: value('nickname') })}
        >
          <Field label={words.nickname} name="nickname" defaultValue={nickname} />
        </Confirmation>
        <Confirmation
          command="setPassword"
          look="small"
          label={text.setPassword}
          warning={text.setPasswordWarning(nickname)}
          send={async (api, value) => {
            await api.resetPassword({ player, newPassword: value('newPassword') });
            showToast({ text: text.done });
          }}
        >
          <NewPasswordField type="text" label={words.password} name="newPassword" autoComplete="off" />
        </Confirmation>
        <Confirmation
          command="adjustCoins"
          look="small"
          label={text.adjust}
          warning={text.adjustWarning(nickname)}
          blame={{ insufficient_funds: 'amount', wallet_full: 'amount' }}
          send={(api, value) =>
            api.adjustWallet({
              player,
              amount: Number(value('amount')).toFixed(2),
              reason: value('reason'),
            })
          }
        >
          <Field label={text.amount} name="amount" type="number" step="0.01" />
          {reason}
        </Confirmation>
        {ban ? (
          <CommandButton command="unban" look="small" run={(api) => api.unbanPlayer({ player })}>
            {text.unban}
          </CommandButton>
        ) : (
          <Confirmation
            command="ban"
            look="small danger"
            label={text.ban}
            warning={text.banWarning(nickname)}
            send={(api, value) => api.banPlayer({ player, reason: value('reason') })}
          >
            {reason}
          </Confirmation>
        )}
        <Confirmation
          command="deletePlayer"
          look="small danger"
          label={text.delete}
          warning={text.deleteWarning(nickname)}
          send={(api) => api.deletePlayer({ player })}
        />
      </div>
    </Card>
  );
}
