import type { ReactNode } from "react";
import type { View } from "@/gen/croupier/twin_cores/v1/view_pb";
import { Button } from "@/ui";
import { useText } from "./messages";
import type { Changes } from "./useChanges";

interface SnackbarProps {
  view: View;
  changes: Changes;
  /** A bridge has been picked up without a pointer. */
  awaitsTarget: boolean;
}

/** The undo stays for as long as the server offers it, so every device shows it alike. */
export function Snackbar({
  view,
  changes: { remark, undo },
  awaitsTarget,
}: SnackbarProps): ReactNode {
  const text = useText();
  return (
    <div className="twin-snackbar" role="status">
      {awaitsTarget && <p>{text.chooseTarget}</p>}
      {remark && !remark.slot && <p data-error={remark.isError}>{remark.text}</p>}
      {view.undo && (
        <p>
          {text.bridgeDeleted}
          <Button variant="quiet" small onClick={undo}>
            {text.undo}
          </Button>
        </p>
      )}
    </div>
  );
}
