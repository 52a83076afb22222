import { Crosshair } from "lucide-react";
import type { ReactNode } from "react";
import type { Territory, TerritoryClaim } from "@/gen/croupier/v1/territory_pb";
import { useAction, useFormat } from "@/kit";
import { Badge, Button, type Column, Dialog, Table } from "@/ui";
import { useMapText } from "./mapMessages";
import { TeamLink } from "./names";

interface TerritoryProps {
  territory: Territory;
  ownTeamId: string | undefined;
  /** Absent unless the user may make it their team's target. */
  onAim?(id: string): Promise<void>;
  onClose(): void;
}

export function TerritoryDialog(props: TerritoryProps): ReactNode {
  const { territory, ownTeamId, onAim, onClose } = props;
  const { id, name, kind, owner, reward, claims, controlMin } = territory;
  const [text, format] = [useMapText(), useFormat()];
  const aim = useAction(async () => {
    await onAim?.(id);
    onClose();
  });
  const columns: Column<TerritoryClaim>[] = [
    { header: text.thisWeek, cell: ({ team }) => team && <TeamLink {...team} /> },
    { header: "", cell: ({ winning }) => winning && <Badge tone="good">{text.winning}</Badge> },
    { header: text.control, numeric: true, cell: ({ control }) => format.number(control) },
  ];
  const facts: [string, ReactNode][] = [
    [text.owner, owner ? <TeamLink key={id} {...owner} /> : text.nobody],
    [text.controlMin, format.number(controlMin)],
    [text.forMembers, reward && text.goldAndDust(reward.gold, reward.dust)],
    [text.forTeam, reward && text.xpAndRating(format.number(reward.xp), reward.rating)],
  ];
  const actions = onAim && (
    <Button variant="primary" icon={Crosshair} busy={aim.pending} onClick={() => aim.run()}>
      {text.aim}
    </Button>
  );
  return (
    <Dialog title={`${name} · ${text.kinds[kind]}`} {...{ actions, onClose }}>
      <dl className="territory-facts">
        {facts.map(([label, value]) => (
          <div key={label} className="row spread">
            <dt className="muted">{label}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      {claims.length === 0 ? (
        <p className="muted">{text.noClaims}</p>
      ) : (
        <Table
          label={text.thisWeek}
          columns={columns}
          rows={claims}
          rowKey={(claim, index) => claim.team?.teamId ?? index}
          isHighlighted={(claim) => claim.team?.teamId === ownTeamId}
        />
      )}
    </Dialog>
  );
}
