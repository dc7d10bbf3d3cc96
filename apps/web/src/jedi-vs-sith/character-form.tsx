import { FORCE_SIDES, type ForceSide } from '@duelog/games/jedi-vs-sith/duelist';
import { useState } from 'react';
import { DuelistArt } from '../art/duelist-art.js';
import { saberColorOf } from '../art/saber-color.js';
import { Field, Form, Submit } from '../ui/form.js';
import { Card } from '../ui/page.js';
import { text } from './jedi-vs-sith.text.js';

export function CharacterForm() {
  const [side, setSide] = useState<ForceSide>('jedi');
  const [chosenColor, setColor] = useState<string>();
  const saberColor = chosenColor ?? (side === 'jedi' ? 'blue' : 'red');
  return (
    <div className="columns">
      <div className="card night forge alive">
        <DuelistArt side={side} saberColor={saberColor} />
      </div>
      <Card title={text.create}>
        <Form
          command="createCharacter"
          send={(api, value) =>
            api.createCharacter({ name: value('name'), email: value('email'), side, saberColor })
          }
        >
          <fieldset>
            <legend>{text.side}</legend>
            <div className="sides">
              {FORCE_SIDES.map((option) => (
                <label key={option}>
                  <input
                    type="radio"
                    name="side"
                    checked={side === option}
                    onChange={() => setSide(option)}
                  />{' '}
                  <b className="figure">{text.sides[option]}</b>
                  <span className="muted small">{text.sideHints[option]}</span>
                </label>
              ))}
            </div>
          </fieldset>
          <fieldset>
            <legend>{text.saberColor}</legend>
            <div className="row swatches">
              {Object.entries(text.colors).map(([color, name]) => (
                <input
                  key={color}
                  type="radio"
                  name="color"
                  aria-label={name}
                  title={name}
                  style={{ '--saber': saberColorOf(color) }}
                  checked={saberColor === color}
                  onChange={() => setColor(color)}
                />
              ))}
              <input
                type="color"
                aria-label={text.otherColor}
                title={text.otherColor}
                value={saberColorOf(saberColor)}
                onChange={({ target }) => setColor(target.value)}
              />
            </div>
          </fieldset>
          <Field label={text.name} name="name" maxLength={60} autoComplete="off" />
          <Field label={text.email} name="email" type="email" autoComplete="email" hint={text.emailHint} />
          <Submit look="primary large">{text.ignite}</Submit>
        </Form>
      </Card>
    </div>
  );
}
