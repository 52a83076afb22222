import { Compass, Lock, TriangleAlert } from "lucide-react";
import type { ReactNode } from "react";
import { Button, Empty, LinkButton } from "@/ui";
import { useText } from "./messages";

export function NotFound(): ReactNode {
  const text = useText();
  return (
    <Empty title={text.notFound} icon={Compass}>
      <LinkButton to="/">{text.home}</LinkButton>
    </Empty>
  );
}

export function Forbidden(): ReactNode {
  const text = useText();
  return (
    <Empty title={text.forbidden} icon={Lock}>
      <LinkButton to="/">{text.home}</LinkButton>
    </Empty>
  );
}

export function Crashed(): ReactNode {
  const text = useText();
  return (
    <div data-crashed>
      <Empty title={text.crashed} icon={TriangleAlert}>
        <p>{text.crashedHint}</p>
        <Button onClick={() => location.reload()}>{text.reload}</Button>
      </Empty>
    </div>
  );
}
