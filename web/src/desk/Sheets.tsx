import { Download } from "lucide-react";
import { type ReactNode, useState } from "react";
import { SheetKind } from "@/gen/croupier/v1/organizer_pb";
import { download, useAction, useLang } from "@/kit";
import type { LiveEvent } from "@/tournaments/event";
import { Button, Checkbox } from "@/ui";
import { useText } from "./messages";
import { organizer } from "./service";

const SHEETS = [
  SheetKind.PAIRINGS,
  SheetKind.RESULTS,
  SheetKind.CUT_RESULTS,
  SheetKind.STANDINGS,
] as const;

export function Sheets({ event }: { event: LiveEvent }): ReactNode {
  const text = useText();
  const [semicolons, setSemicolons] = useState(useLang() === "ru");
  const save = useAction(async (sheet: (typeof SHEETS)[number]) => {
    const { file } = await organizer.exportSheet({ tournamentId: event.id, sheet, semicolons });
    download(`${event.settings.name} - ${text.sheetNames[sheet]}.csv`, file, "text/csv");
  });
  return (
    <>
      <p className="muted">{text.sheetsLead}</p>
      <div className="row">
        {SHEETS.map((sheet) => (
          <Button key={sheet} icon={Download} busy={save.pending} onClick={() => save.run(sheet)}>
            {text.sheetNames[sheet]}
          </Button>
        ))}
      </div>
      <Checkbox label={text.semicolons} checked={semicolons} onChange={setSemicolons} />
    </>
  );
}
