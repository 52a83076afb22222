import { type ReactNode, useEffect } from "react";
import {
  type ClusterNode,
  type GetClusterResponse,
  StaffService,
} from "@/gen/croupier/v1/staff_pb";
import { client, useLoad } from "@/kit";
import { Badge, type Column, Loaded, Panel, Table } from "@/ui";
import { Moment, Swatch } from "../parts";
import { useServiceText } from "./messages";

const RELOAD_EVERY_MS = 3000;
/** In degrees. Steps of the golden angle keep any number of hues apart. */
const HUE_STEP = 137.5;

function Survey({ cluster: { nodes, shards } }: { cluster: GetClusterResponse }): ReactNode {
  const text = useServiceText();
  function colourOf(name: string): string {
    const index = nodes.findIndex((node) => node.name === name);
    return index < 0 ? "var(--muted)" : `hsl(${150 + index * HUE_STEP} 50% 68%)`;
  }
  function stateOf({ expired, draining }: ClusterNode): ReactNode {
    if (expired) return <Badge tone="bad">{text.expired}</Badge>;
    return draining ? (
      <Badge tone="gold">{text.draining}</Badge>
    ) : (
      <Badge tone="good">{text.serving}</Badge>
    );
  }
  const columns: Column<ClusterNode>[] = [
    {
      header: text.node,
      cell: ({ name }) => (
        <strong>
          <Swatch colour={colourOf(name)} />
          {name}
        </strong>
      ),
    },
    { header: text.state, cell: stateOf },
    { header: text.shards, numeric: true, cell: (node) => node.shards },
    { header: text.address, cell: ({ address }) => address },
    { header: text.version, cell: ({ version }) => version },
    { header: text.since, cell: ({ startedAtMs }) => <Moment ms={startedAtMs} /> },
  ];
  const numbered = shards.map((shard, number) => ({ ...shard, number }));
  return (
    <>
      <Panel title={text.nodes}>
        <Table label={text.nodes} columns={columns} rows={nodes} rowKey={(_, index) => index} />
      </Panel>
      <Panel title={text.shards}>
        <ol className="plain-list admin-shards">
          {numbered.map(({ number, owner, epoch }) => (
            <li
              key={number}
              title={text.shard(number, owner || text.unowned, epoch)}
              style={{ background: colourOf(owner) }}
            >
              {number}
            </li>
          ))}
        </ol>
      </Panel>
    </>
  );
}

export function Cluster(): ReactNode {
  const load = useLoad(() => client(StaffService).getCluster({}), []);
  const { loading, reload } = load;
  useEffect(() => {
    if (loading) return;
    const timer = setTimeout(reload, RELOAD_EVERY_MS);
    return () => clearTimeout(timer);
  }, [loading, reload]);
  return <Loaded load={load}>{(cluster) => <Survey cluster={cluster} />}</Loaded>;
}
