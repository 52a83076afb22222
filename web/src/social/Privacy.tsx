import { type ReactNode, useState } from "react";
import { ProfilePart } from "@/gen/croupier/v1/profile_pb";
import { Checkbox, ConfirmDialog, useCommonText } from "@/ui";
import { useText } from "./messages";
import { profiles } from "./services";

const PARTS = [
  ProfilePart.NICKNAME,
  ProfilePart.COSMETICS,
  ProfilePart.STATISTICS,
  ProfilePart.FAVOURITE_CLAN,
  ProfilePart.RANK,
  ProfilePart.TOURNAMENTS,
  ProfilePart.ACHIEVEMENTS,
  ProfilePart.DECKS,
] as const;

interface PrivacyProps {
  hidden: ProfilePart[];
  onSaved(): void;
  onClose(): void;
}

export function Privacy({ hidden: stored, onSaved, onClose }: PrivacyProps): ReactNode {
  const [text, common] = [useText(), useCommonText()];
  const [hidden, setHidden] = useState(stored);
  const save = (): Promise<void> => profiles.setPrivacy({ hidden }).then(onSaved);
  return (
    <ConfirmDialog title={text.privacy} confirm={common.save} onConfirm={save} onClose={onClose}>
      <p className="muted">{text.privacyHint}</p>
      {PARTS.map((part) => (
        <Checkbox
          key={part}
          label={text.parts[part]}
          checked={!hidden.includes(part)}
          onChange={(isShown) =>
            setHidden(isShown ? hidden.filter((it) => it !== part) : [...hidden, part])
          }
        />
      ))}
    </ConfirmDialog>
  );
}
