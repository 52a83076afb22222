import { Castle, Crosshair, KeyRound, type LucideIcon, Tent } from "lucide-react";
import { type CSSProperties, type ReactNode, useState } from "react";
import { Link } from "react-router";
import type { GetTeamResponse } from "@/gen/croupier/v1/team_pb";
import { TeamPermission } from "@/gen/croupier/v1/team_state_pb";
import {
  type GetTerritoriesResponse,
  type Territory,
  TerritoryKind,
} from "@/gen/croupier/v1/territory_pb";
import { useFormat, useLang, useLoad } from "@/kit";
import { Badge, classes, Loaded, Notice, Page, Panel } from "@/ui";
import { may, teams, territories } from "./api";
import { useMapText } from "./mapMessages";
import { TerritoryDialog } from "./TerritoryDialog";
import "./territories.css";

const REGION_COLOURS = ["#7cbcff", "#ff8f5e", "#6be3e8", "#b9a2ff", "#ff9ecb", "#5fd39a"];
const ICONS: Partial<Record<TerritoryKind, LucideIcon>> = {
  [TerritoryKind.CAPITAL]: Castle,
  [TerritoryKind.KEY]: KeyRound,
};

async function ownTeam(): Promise<GetTeamResponse | undefined> {
  const { teamId } = await teams.getMembership({});
  return teamId ? teams.getTeam({ teamId }) : undefined;
}

export default function Territories(): ReactNode {
  const [text, lang, format] = [useMapText(), useLang(), useFormat()];
  const load = useLoad(
    () => Promise.all([territories.getTerritories({ lang }), ownTeam()]),
    [lang],
  );
  const [openId, setOpenId] = useState<string>();

  function show([map, own]: [GetTerritoriesResponse, GetTeamResponse | undefined]): ReactNode {
    const target = own?.inside?.target;
    const opened = map.regions.flatMap((it) => it.territories).find(({ id }) => id === openId);
    async function aim(value: string): Promise<void> {
      await teams.manageTeam({ teamId: own?.team?.teamId, action: { case: "setTarget", value } });
      load.reload();
    }
    return (
      <>
        <Notice tone={target ? "info" : "gold"}>
          <span>
            {text.endsAt(format.dateTime(map.weekEndsAtMs))} {text.limit(map.rewardPercents)}{" "}
            {!own && <Link to="/team">{text.joinToFight}</Link>}
            {own && !target && <strong>{text.noTarget}</strong>}
          </span>
        </Notice>
        <div className="grid territory-regions">
          {map.regions.map((region, index) => (
            <div key={region.id} style={tinted(index)}>
              <Panel title={region.name} className="territory-region">
                {region.territories.map((territory) => (
                  <Point
                    key={territory.id}
                    territory={territory}
                    isTarget={territory.id === target}
                    onOpen={() => setOpenId(territory.id)}
                  />
                ))}
              </Panel>
            </div>
          ))}
        </div>
        {opened && (
          <TerritoryDialog
            territory={opened}
            ownTeamId={own?.team?.teamId}
            onAim={may(own, TeamPermission.SET_TARGET) && opened.id !== target ? aim : undefined}
            onClose={() => setOpenId(undefined)}
          />
        )}
      </>
    );
  }
  return (
    <Page title={text.title} lead={text.lead}>
      <Loaded load={load}>{show}</Loaded>
    </Page>
  );
}

function tinted(index: number): CSSProperties {
  return { "--region": REGION_COLOURS[index % REGION_COLOURS.length] } as CSSProperties;
}

interface PointProps {
  territory: Territory;
  isTarget: boolean;
  onOpen(): void;
}

function Point({ territory, isTarget, onOpen }: PointProps): ReactNode {
  const text = useMapText();
  const { name, kind, owner, claims, controlMin } = territory;
  const Icon = ICONS[kind] ?? Tent;
  const front = claims.find((claim) => claim.winning) ?? claims[0];
  return (
    <button
      type="button"
      className={classes("territory-point", isTarget && "target")}
      onClick={onOpen}
    >
      <Icon aria-hidden />
      <span className="territory-name">
        <strong>{name}</strong>
        <small className="muted">
          {text.kinds[kind]} · {owner ? text.heldBy(owner.tag) : text.free}
        </small>
      </span>
      <span className="territory-state">
        {isTarget && (
          <Badge tone="gold">
            <Crosshair aria-hidden />
            {text.target}
          </Badge>
        )}
        {front && (
          <Badge tone={front.winning ? "good" : undefined}>
            [{front.team?.tag}] {front.control}
            {front.control < controlMin && ` / ${controlMin}`}
          </Badge>
        )}
      </span>
    </button>
  );
}
