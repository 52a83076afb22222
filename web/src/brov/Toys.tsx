import { Hand, Music, Shirt, Sparkles } from "lucide-react";
import type { ReactNode } from "react";
import type { Emotion, Outfit } from "@/gen/croupier/brov/v1/character_pb";
import type { Prompt } from "@/gen/croupier/brov/v1/view_pb";
import { Button, Dialog, Panel } from "@/ui";
import { DropZone } from "./DropZone";
import type { Act } from "./game";
import { useText } from "./messages";

/** A protobuf enum's values, with their labels. */
function labelled(labels: Record<number, string>): [number, string][] {
  return Object.entries(labels).map(([value, label]) => [Number(value), label]);
}

interface ToysProps {
  prompt: Prompt | undefined;
  music: boolean;
  act: Act;
  onWardrobe(): void;
}

export function Toys({ prompt, music, act, onWardrobe }: ToysProps): ReactNode {
  const text = useText();
  const cannotGreet = !prompt?.canGreet;
  return (
    <Panel title={text.toys}>
      <div className="row brov-buttons">
        <Button small icon={Shirt} onClick={onWardrobe}>
          {text.wardrobe}
        </Button>
        <Button
          small
          icon={Music}
          variant={music ? "primary" : undefined}
          aria-pressed={music}
          onClick={() => act({ case: "setMusic", value: { playing: !music } })}
        >
          {text.music}
        </Button>
        <Button
          small
          icon={Hand}
          disabled={cannotGreet}
          onClick={() => act({ case: "greet", value: {} })}
        >
          {text.greet}
        </Button>
        <Button
          small
          icon={Sparkles}
          disabled={cannotGreet}
          onClick={() => act({ case: "launch", value: {} })}
        >
          {text.launch}
        </Button>
      </div>
      <div className="row brov-buttons">
        {labelled(text.emotions).map(([emotion, label]: [Emotion, string]) => (
          <Button
            key={emotion}
            small
            disabled={!prompt?.canTouch}
            onClick={() => act({ case: "emote", value: { emotion } })}
          >
            {label}
          </Button>
        ))}
      </div>
      <DropZone act={act} />
    </Panel>
  );
}

interface WardrobeProps {
  chosen: Outfit;
  act: Act;
  onClose(): void;
}

export function Wardrobe({ chosen, act, onClose }: WardrobeProps): ReactNode {
  const text = useText();
  async function wear(outfit: Outfit): Promise<void> {
    if (await act({ case: "setOutfit", value: { outfit } })) onClose();
  }
  return (
    <Dialog title={text.wardrobe} onClose={onClose}>
      <div className="brov-wardrobe">
        {labelled(text.outfits).map(([outfit, label]) => (
          <Button
            key={outfit}
            variant={outfit === chosen ? "primary" : undefined}
            aria-pressed={outfit === chosen}
            onClick={() => wear(outfit)}
          >
            {label}
          </Button>
        ))}
      </div>
    </Dialog>
  );
}
