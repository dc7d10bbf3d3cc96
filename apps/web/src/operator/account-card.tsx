import type { Account, Duelog } from '@duelog/client';
import { Link } from 'wouter';
import { navigate } from 'wouter/use-browser-location';
import { formatMoment } from '../language/formats.js';
import { words } from '../language/words.text.js';
import { CommandButton } from '../ui/button.js';
import { Confirmation } from '../ui/confirmation.js';
import { Coins, Facts } from '../ui/figures.js';
import { Field } from '../ui/form.js';
import { Card } from '../ui/page.js';
import { showToast } from '../ui/toasts.js';
import { text } from './operator.text.js';

export function AccountCard({ admin, account }: { admin: Duelog; account: Account }) {
  const { id: player, nickname, score, balance, ban } = account;
  const reason = <Field label={text.reason} name="reason" />;
  return (
    <Card title={nickname} aside={<Link href={`/players/${player}`}>{text.publicPage}</Link>}>
      <code className="muted">{player}</code>
      <Facts
        facts={[
          [words.score, score],
          [words.coins, <Coins amount={balance} />],
        ]}
      />
      {ban && (
        <p className="notice bad">
          {text.banned} ({formatMoment(ban.at)}): <bdi>{ban.reason}</bdi>
        </p>
      )}
      <div className="row">
        <Confirmation
          look="small"
          label={text.rename}
          warning={text.renameWarning}
          blame={{ nickname_taken: 'nickname' }}
          send={(value) => admin.renamePlayer({ player, nickname: value('nickname') })}
        >
          <Field label={words.nickname} name="nickname" defaultValue={nickname} />
        </Confirmation>
        <Confirmation
          look="small"
          label={text.setPassword}
          warning={text.setPasswordWarning}
          send={async (value) => {
            await admin.resetPassword({ player, newPassword: value('newPassword') });
            showToast({ text: text.done });
          }}
        >
          <Field label={words.password} name="newPassword" autoComplete="off" />
        </Confirmation>
        <Confirmation
          look="small"
          label={text.adjust}
          warning={text.adjustWarning}
          blame={{ insufficient_funds: 'amount', wallet_full: 'amount' }}
          send={(value) =>
            admin.adjustWallet({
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
          <CommandButton look="small" run={() => admin.unbanPlayer({ player })}>
            {text.unban}
          </CommandButton>
        ) : (
          <Confirmation
            look="small danger"
            label={text.ban}
            warning={text.banWarning}
            send={(value) => admin.banPlayer({ player, reason: value('reason') })}
          >
            {reason}
          </Confirmation>
        )}
        <Confirmation
          look="small danger"
          label={text.delete}
          warning={text.deleteWarning}
          send={async () => {
            await admin.deletePlayer({ player });
            navigate('/operator/players');
          }}
        />
      </div>
    </Card>
  );
}
