import { create } from "@bufbuild/protobuf";
import { type ReactNode, useId, useState } from "react";
import { type TeamCharter, TeamCharterSchema } from "@/gen/croupier/v1/team_state_pb";
import { useAction, useLoad } from "@/kit";
import { Button, Checkbox, ErrorNotice, Form, Loaded, TextField } from "@/ui";
import { teams } from "./api";
import { useText } from "./messages";
import { Emblem } from "./names";

interface CharterProps {
  initial?: TeamCharter;
  /** The words on its button. */
  submit: string;
  onSubmit(charter: TeamCharter): Promise<unknown>;
}

export function CharterForm({ initial, submit, onSubmit }: CharterProps): ReactNode {
  const [text, group] = [useText(), useId()];
  const rules = useLoad(() => teams.getTeamRules({}), []);
  const [charter, setCharter] = useState(initial ?? create(TeamCharterSchema, { open: true }));
  const change = (part: Partial<TeamCharter>): void => setCharter({ ...charter, ...part });
  const send = useAction(() => onSubmit(charter), { quiet: true });
  return (
    <Form onSubmit={send.run}>
      <TextField
        label={text.name}
        hint={text.nameHint}
        required
        minLength={3}
        maxLength={32}
        value={charter.name}
        onChange={(name) => change({ name })}
      />
      <TextField
        label={text.tag}
        hint={text.tagHint}
        required
        minLength={2}
        maxLength={5}
        value={charter.tag}
        onChange={(tag) => change({ tag: tag.toUpperCase() })}
      />
      <TextField
        label={text.motto}
        maxLength={140}
        value={charter.motto}
        onChange={(motto) => change({ motto })}
      />
      <fieldset className="team-icons row">
        <legend>{text.icon}</legend>
        <Loaded load={rules}>
          {({ icons }) =>
            icons.map((icon) => (
              <label key={icon}>
                <input
                  type="radio"
                  name={group}
                  aria-label={text.icons[icon] ?? icon}
                  checked={icon === (charter.icon || icons[0])}
                  onChange={() => change({ icon })}
                />
                <Emblem icon={icon} />
              </label>
            ))
          }
        </Loaded>
      </fieldset>
      <Checkbox
        label={text.openHint}
        checked={charter.open}
        onChange={(open) => change({ open })}
      />
      <ErrorNotice error={send.error} />
      <Button type="submit" variant="primary" busy={send.pending}>
        {submit}
      </Button>
    </Form>
  );
}
